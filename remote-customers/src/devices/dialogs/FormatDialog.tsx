import { Alert } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import type { DeviceDialogProps } from './props';

export default function FormatDialog({
  device: { id, name },
  onClose,
}: Omit<DeviceDialogProps, 'onToken'>): ReactNode {
  const t = useT();
  const write = useWrite();
  return (
    <FormDialog
      title={t('devices.storage.format-title', { name })}
      submitLabel={t('devices.storage.format')}
      danger
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/devices/{id}/format', { params: { id } })
      }
    >
      <Alert type="warning" showIcon title={t('devices.storage.format-warning')} />
    </FormDialog>
  );
}
