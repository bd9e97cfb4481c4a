import { useFormat } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import type { SubscriptionDialogProps } from './CamerasDialog';

/** An offer has no period yet, and is withdrawn at once. */
export default function CancelDialog({
  subscription,
  onClose,
}: SubscriptionDialogProps): ReactNode {
  const t = useT();
  const { date } = useFormat();
  const write = useWrite();
  const { id, customer, period_end } = subscription;

  return (
    <FormDialog
      danger
      title={t(period_end ? 'cancel.title' : 'withdraw.title', { name: customer.name })}
      submitLabel={t(period_end ? 'cancel.submit' : 'withdraw.open')}
      cancelLabel={t('ui.back')}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/subscriptions/{id}/cancel', { params: { id } })
      }
    >
      <p>{period_end ? t('cancel.hint', { day: date(period_end) }) : t('withdraw.hint')}</p>
    </FormDialog>
  );
}
