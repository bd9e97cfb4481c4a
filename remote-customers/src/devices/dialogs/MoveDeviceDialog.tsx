import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useForm } from '@portal/shared-ui/form';
import { Details, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { ChangedMeanwhile } from './ChangedMeanwhile';
import { PlaceFields } from './fields';
import type { Place } from './fields';
import type { DeviceDialogProps } from './props';

export default function MoveDeviceDialog({
  device,
  onClose,
  onToken,
}: DeviceDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const [form] = useForm<Place>();
  const [version, setVersion] = useState(device.version);
  const { id, name, kind, site, parent, connected_devices: count } = device;

  return (
    <FormDialog
      title={t('devices.move-title', { name })}
      submitLabel={t('devices.move')}
      form={form}
      initialValues={{ site_id: site.id, parent_id: parent?.id }}
      onClose={onClose}
      onSubmit={(place: Place) =>
        write('POST /cf/v1/dealer-management/devices/{id}/move', {
          params: { id },
          body: { ...place, version },
        })
      }
      onDone={({ token }) => {
        toast.success(t('common.success'));
        onToken(token);
      }}
    >
      {device.version !== version && (
        <ChangedMeanwhile onKeepMine={() => setVersion(device.version)}>
          <Details
            items={[
              [t('devices.site'), site.name],
              [t('devices.parent'), parent?.name],
            ]}
          />
        </ChangedMeanwhile>
      )}
      <PlaceFields form={form} customerId={device.customer.id} kind={kind} />
      {count > 0 && <p>{t('devices.move-connected', { count })}</p>}
    </FormDialog>
  );
}
