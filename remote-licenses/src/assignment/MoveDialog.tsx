import type { CameraLicenses, HeldLicense } from '@portal/shared-contracts/licenses';
import { useFormat, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { RecordSelect } from '@portal/shared-ui/fields';
import { Field, useForm, useWatch } from '@portal/shared-ui/form';
import { Stack, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useLicenseName } from '../parts/use-license-name';

interface MoveDialogProps {
  camera: CameraLicenses;
  license: HeldLicense;
  onClose: () => void;
}

interface Target {
  customer_id: string;
  camera_id: string;
}

export default function MoveDialog({ camera, license, onClose }: MoveDialogProps): ReactNode {
  const t = useT();
  const { day } = useFormat();
  const toast = useToast();
  const write = useWrite();
  const name = useLicenseName()(license);
  const [form] = useForm<Target>();
  const customerId = useWatch('customer_id', form);

  return (
    <FormDialog
      form={form}
      initialValues={{ customer_id: camera.customer.id }}
      title={t('move.title')}
      submitLabel={t('move.action')}
      onClose={onClose}
      onSubmit={({ camera_id }) =>
        write('POST /cf/v1/dealer-management/licenses/{id}/move', {
          params: { id: license.id },
          body: { camera_id },
        })
      }
      onDone={() => toast.success(t('move.done'))}
    >
      <Stack>
        <p>{t('move.text', { name, camera: camera.name, day: day(license.ends_on) })}</p>
        <div>
          <Field name="customer_id" label={t('license.customer')}>
            <RecordSelect
              operation="GET /cf/v1/dealer-management/customers"
              labelOf={(customer) => customer.name}
              onChange={() => form.setFieldValue('camera_id', undefined)}
            />
          </Field>
          <Field name="camera_id" label={t('move.target')} rules={[{ required: true }]}>
            <RecordSelect
              operation="GET /cf/v1/dealer-management/camera_licenses"
              query={{ customerId, suits: license.type, sort: 'name' }}
              labelOf={(option) => `${option.name} · ${option.site.name} · ${option.serial}`}
              popupMatchSelectWidth
            />
          </Field>
        </div>
      </Stack>
    </FormDialog>
  );
}
