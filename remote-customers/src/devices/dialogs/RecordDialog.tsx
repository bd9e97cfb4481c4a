import { CUSTOMER_FIELD_LENGTHS } from '@portal/shared-contracts/customers';
import { MAX_DEVICE_ADDRESS_LENGTH } from '@portal/shared-contracts/devices';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { DayPicker } from '@portal/shared-ui/dates';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, FieldRow, Input } from '@portal/shared-ui/form';
import { useEdit, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AS_TYPED } from './fields';
import type { DeviceDialogProps } from './props';

type Values = Pick<DeviceDetail, 'notes' | 'address' | 'warranty_until'>;

export default function RecordDialog({
  device,
  onClose,
}: Pick<DeviceDialogProps, 'device' | 'onClose'>): ReactNode {
  const t = useT();
  const write = useWrite();
  const edit = useEdit(device);

  return (
    <FormDialog<Values>
      title={t('devices.record.edit')}
      submitLabel={t('ui.save')}
      initialValues={edit.initialValues}
      onClose={onClose}
      onSubmit={(values) =>
        edit.save(values, (original) =>
          write('PUT /cf/v1/dealer-management/devices/{id}/record', {
            params: { id: device.id },
            body: { ...values, warranty_until: values.warranty_until ?? null, original },
          }),
        )
      }
    >
      <FieldRow>
        <Field
          name="address"
          label={t('devices.record.address')}
          extra={t('devices.record.address-hint')}
          rules={[{ max: MAX_DEVICE_ADDRESS_LENGTH }]}
        >
          <Input {...AS_TYPED} autoFocus />
        </Field>
        <Field name="warranty_until" label={t('devices.record.warranty')}>
          <DayPicker />
        </Field>
      </FieldRow>
      <Field
        name="notes"
        label={t('devices.record.notes')}
        rules={[{ max: CUSTOMER_FIELD_LENGTHS.notes }]}
      >
        <Input.TextArea rows={6} />
      </Field>
    </FormDialog>
  );
}
