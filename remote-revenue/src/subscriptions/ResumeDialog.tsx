import { useFormat } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import type { SubscriptionDialogProps } from './CamerasDialog';

export default function ResumeDialog({
  subscription,
  onClose,
}: SubscriptionDialogProps): ReactNode {
  const t = useT();
  const { date } = useFormat();
  const write = useWrite();
  const { id, customer, period_end } = subscription;

  return (
    <FormDialog
      title={t('resume.title', { name: customer.name })}
      submitLabel={t('resume.submit')}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/subscriptions/{id}/resume', { params: { id } })
      }
    >
      {period_end && <p>{t('resume.hint', { day: date(period_end) })}</p>}
    </FormDialog>
  );
}
