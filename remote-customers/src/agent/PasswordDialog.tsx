import { parseCameraAddress } from '@portal/shared-contracts/agent';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input, satisfying } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { AS_TYPED } from '../devices/dialogs/fields';
import { useT } from './locales';
import { LoginFields } from './LoginFields';
import { canSeal, isWholeAddress, useSendLogins } from './logins';
import type { LoginValues } from './logins';

interface PasswordDialogProps {
  name: string;
  agentId: string;
  address: string;
  onClose: () => void;
}

export default function PasswordDialog({
  name,
  agentId,
  address,
  onClose,
}: PasswordDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const send = useSendLogins(agentId);
  // Any other address would add a second camera, and leave this one refused.
  const isSame = (typed: string): boolean => parseCameraAddress(typed)?.shown === address;

  return (
    <FormDialog
      title={t('agent.password-title', { name })}
      submitLabel={t('ui.save')}
      submitDisabled={!canSeal()}
      initialValues={{ address }}
      onClose={onClose}
      onSubmit={(values: LoginValues) => send([values.address ?? address], values)}
      onDone={() => toast.success(t('agent.sent'))}
    >
      {!isWholeAddress(address) && (
        <Field
          name="address"
          label={t('agent.address')}
          extra={t('agent.address-hidden')}
          rules={[
            { required: true, whitespace: true },
            satisfying(isSame, t('agent.address-same', { address })),
          ]}
        >
          <Input {...AS_TYPED} />
        </Field>
      )}
      <LoginFields />
    </FormDialog>
  );
}
