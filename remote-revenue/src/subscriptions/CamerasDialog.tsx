import type { Subscription } from '@portal/shared-contracts/revenue';
import { useFormat, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useForm, useWatch } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { CamerasField } from './CamerasField';
import styles from './dialogs.module.css';
import { NextPayment } from './NextPayment';

export interface SubscriptionDialogProps {
  subscription: Subscription;
  onClose: () => void;
}

export default function CamerasDialog({
  subscription,
  onClose,
}: SubscriptionDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const { date, money } = useFormat();
  const write = useWrite();
  const [form] = useForm<{ cameras: number }>();
  const cameras = useWatch('cameras', form);
  const { id, customer, next_cameras, period_end, next_plan } = subscription;

  return (
    <FormDialog
      form={form}
      title={t('cameras.title', { name: customer.name })}
      submitLabel={t('ui.save')}
      initialValues={{ cameras: next_cameras }}
      onClose={onClose}
      onSubmit={(body: { cameras: number }) =>
        write('PUT /cf/v1/dealer-management/subscriptions/{id}/cameras', { params: { id }, body })
      }
      onDone={() => toast.success(t('common.success'))}
    >
      {period_end && (
        <p className={styles.intro}>
          {t('cameras.hint', { day: date(period_end), price: money(next_plan.price) })}
        </p>
      )}
      <CamerasField />
      {cameras >= 1 && <NextPayment subscription={subscription} cameras={cameras} />}
    </FormDialog>
  );
}
