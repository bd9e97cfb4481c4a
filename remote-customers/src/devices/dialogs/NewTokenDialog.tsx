import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import type { DeviceDialogProps } from './props';

export default function NewTokenDialog({
  device: { id },
  onClose,
  onToken,
}: DeviceDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  return (
    <FormDialog
      title={t('devices.token.new')}
      submitLabel={t('devices.token.issue')}
      onClose={onClose}
      onSubmit={() => write('POST /cf/v1/dealer-management/devices/{id}/token', { params: { id } })}
      onDone={({ token }) => onToken(token)}
    >
      <p>{t('devices.token.new-hint')}</p>
    </FormDialog>
  );
}
