import { customerLinks } from '@portal/shared-contracts/routes';
import { Alert, useNavigate, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Stack, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import type { DeviceDialogProps } from './props';

export default function RemoveDeviceDialog({ device, onClose }: DeviceDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const navigate = useNavigate();
  const { id, name, customer, connected_devices: count } = device;

  return (
    <FormDialog
      title={t('devices.remove-title', { name })}
      submitLabel={t('devices.remove')}
      danger
      onClose={onClose}
      onSubmit={() =>
        write('DELETE /cf/v1/dealer-management/devices/{id}', {
          params: { id },
          query: { connected_devices: count },
        })
      }
      onDone={() => {
        toast.success(t('devices.removed', { name }));
        void navigate(customerLinks.customer(customer.id, 'devices'), { replace: true });
      }}
    >
      <Stack>
        <p>{t('devices.remove-hint')}</p>
        {count > 0 && (
          <Alert type="warning" showIcon title={t('devices.remove-connected', { count })} />
        )}
      </Stack>
    </FormDialog>
  );
}
