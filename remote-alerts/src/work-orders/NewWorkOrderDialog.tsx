import { workLinks } from '@portal/shared-contracts/routes';
import type { WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { useNavigate } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { RecordSelect } from '@portal/shared-ui/fields';
import { Field, useForm, useWatch } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { siteSource } from '../parts/places';
import { useT } from './locales';
import { BLANK_WORK, DevicesField, toInput, WorkFields } from './WorkFields';
import type { WorkValues } from './WorkFields';

type Values = WorkValues & { site_id: string };

interface NewWorkOrderDialogProps {
  siteId?: string;
  deviceId?: string;
  onClose: () => void;
}

export default function NewWorkOrderDialog({
  siteId,
  deviceId,
  onClose,
}: NewWorkOrderDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const navigate = useNavigate();
  const [form] = useForm<Values>();
  const chosenSiteId = useWatch('site_id', form);

  return (
    <FormDialog<Values, WorkOrderDetail>
      title={t('work.new')}
      width={680}
      submitLabel={t('work.create')}
      form={form}
      initialValues={{ ...BLANK_WORK, site_id: siteId, device_ids: deviceId ? [deviceId] : [] }}
      onClose={onClose}
      onSubmit={({ site_id, ...values }) =>
        write('POST /cf/v1/dealer-management/work_orders', {
          body: { site_id, ...toInput(values) },
        })
      }
      onDone={({ id }) => void navigate(workLinks.workOrder(id))}
    >
      <WorkFields>
        <Field name="site_id" label={t('work.site')} rules={[{ required: true }]}>
          <RecordSelect
            {...siteSource()}
            popupMatchSelectWidth
            onChange={() => form.setFieldsValue({ device_ids: [] })}
          />
        </Field>
        <DevicesField siteId={chosenSiteId} />
      </WorkFields>
    </FormDialog>
  );
}
