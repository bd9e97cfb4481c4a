import type { LatestCommand } from '@portal/shared-contracts/devices';
import { Alert } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { isUnderWay } from '../parts';

interface CommandStatusProps {
  command: LatestCommand;
  pending: string;
  failed: string;
}

/** Shows while a command is under way, and when it has failed. */
export function CommandStatus({ command, pending, failed }: CommandStatusProps): ReactNode {
  const t = useT();
  if (isUnderWay(command)) return <Alert type="info" showIcon title={pending} />;
  if (command?.state !== 'failed') return null;
  return (
    <Alert
      type="error"
      showIcon
      title={failed}
      description={command.error ?? t('devices.unconfirmed')}
    />
  );
}
