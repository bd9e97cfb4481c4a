import Button from 'antd/es/button';
import type { ButtonProps } from 'antd/es/button';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useHold, useToast } from '../core/host-context';
import { useErrorMessage } from '../core/i18n/use-text';

interface ActionButtonProps extends Omit<ButtonProps, 'onClick' | 'loading'> {
  action: () => Promise<unknown>;
  /** The toast for when it has worked. */
  success?: string;
}

/** For an action that needs no input or confirmation: busy while it runs, and says how it went. */
export function ActionButton({ action, success, ...props }: ActionButtonProps): ReactNode {
  const toast = useToast();
  const messageOf = useErrorMessage();
  const [isRunning, setIsRunning] = useState(false);
  useHold('dialog', isRunning);

  async function run(): Promise<void> {
    setIsRunning(true);
    try {
      await action();
      if (success) toast.success(success);
    } catch (error) {
      if (error !== undefined) toast.error(messageOf(error));
    } finally {
      setIsRunning(false);
    }
  }

  return <Button {...props} loading={isRunning} onClick={() => void run()} />;
}
