import Button from 'antd/es/button';
import Modal from 'antd/es/modal';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useHold } from '../core/host-context';
import { useText } from '../core/i18n/use-text';
import { Form, SubmitButton } from '../form/Form';
import type { FormProps } from '../form/Form';
import { usePinnedRowLayout } from '../list/row-layout';
import styles from './Dialog.module.css';
import { useFocusReturn } from './use-focus-return';

export interface DialogProps {
  title: string;
  width?: number;
  onClose: () => void;
  footer?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. A hot swap waits for it to close. */
export function Dialog({ title, width, onClose, footer = null, children }: DialogProps): ReactNode {
  const t = useText();
  useHold('dialog', true);
  useFocusReturn();
  usePinnedRowLayout();
  return (
    // A stray click beside the dialog must not throw away what was typed in it.
    <Modal
      open
      className={styles.dialog}
      title={title}
      width={width}
      footer={footer}
      closable={{ 'aria-label': t('ui.close') }}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      {children}
    </Modal>
  );
}

interface FormDialogProps<Values, Result>
  extends Omit<DialogProps, 'footer'>, FormProps<Values, Result> {
  /** Says what will happen, such as "Delete site". */
  submitLabel?: string;
  /** For where "Cancel" could be taken for the action itself. */
  cancelLabel?: string;
  danger?: boolean;
  submitDisabled?: boolean;
}

/** A form, or without fields a confirmation. It closes on success and shows a refusal in place. */
export function FormDialog<Values extends object, Result = unknown>({
  title,
  width,
  onClose,
  submitLabel,
  cancelLabel,
  danger,
  submitDisabled,
  onDone,
  onValuesChange,
  children,
  ...form
}: FormDialogProps<Values, Result>): ReactNode {
  const t = useText();
  const [isEdited, setIsEdited] = useState(false);
  const [isAskingToDiscard, setIsAskingToDiscard] = useState(false);

  return (
    <Dialog
      title={title}
      width={width}
      onClose={isEdited ? () => setIsAskingToDiscard(true) : onClose}
    >
      <Form<Values, Result>
        {...form}
        onValuesChange={(changed, values) => {
          setIsEdited(true);
          setIsAskingToDiscard(false);
          onValuesChange?.(changed, values);
        }}
        onDone={(result) => {
          onClose();
          onDone?.(result);
        }}
      >
        {children}
        <div className={styles.footer}>
          {isAskingToDiscard && <span role="alert">{t('ui.unsaved-in-dialog')}</span>}
          <Button danger={isAskingToDiscard} onClick={onClose}>
            {isAskingToDiscard ? t('ui.discard') : (cancelLabel ?? t('common.cancel'))}
          </Button>
          <SubmitButton danger={danger} disabled={submitDisabled}>
            {submitLabel ?? t('common.confirm')}
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
