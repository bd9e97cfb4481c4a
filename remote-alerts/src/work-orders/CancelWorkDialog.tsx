import { WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import type { WorkOrder } from '@portal/shared-contracts/work-orders';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from './locales';

export default function CancelWorkDialog({
  order,
  onClose,
}: {
  order: WorkOrder;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const write = useWrite();
  return (
    <FormDialog<{ reason?: string }>
      danger
      title={t('work.cancel-title', { number: order.number })}
      submitLabel={t('work.cancel')}
      cancelLabel={t('work.keep')}
      onClose={onClose}
      onSubmit={(body) =>
        write('POST /cf/v1/dealer-management/work_orders/{id}/cancel', {
          params: { id: order.id },
          body,
        })
      }
    >
      <Field
        name="reason"
        label={t('work.reason')}
        extra={t('work.cancel-hint')}
        rules={[{ max: WORK_LIMITS.text }]}
      >
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
