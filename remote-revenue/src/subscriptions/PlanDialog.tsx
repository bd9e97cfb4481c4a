import type { Plan } from '@portal/shared-contracts/revenue';
import { useFormat, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Select } from '@portal/shared-ui/fields';
import { Field, useForm, useWatch } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { usePlanOptions } from '../plans/use-plans';
import type { SubscriptionDialogProps } from './CamerasDialog';
import styles from './dialogs.module.css';
import { NextPayment } from './NextPayment';

export default function PlanDialog({
  subscription,
  plans,
  onClose,
}: SubscriptionDialogProps & { plans: Plan[] }): ReactNode {
  const t = useT();
  const toast = useToast();
  const { date, money } = useFormat();
  const write = useWrite();
  const [form] = useForm<{ plan_id: string }>();
  const planId = useWatch('plan_id', form);
  const { id, customer, next_plan, next_charge, period_end } = subscription;
  const others = plans.filter((plan) => plan.id !== next_plan.id || plan.price !== next_plan.price);
  const chosen = others.find((plan) => plan.id === planId);

  return (
    <FormDialog
      form={form}
      title={t('change-plan.title', { name: customer.name })}
      submitLabel={t('change-plan.submit')}
      onClose={onClose}
      onSubmit={(body: { plan_id: string }) =>
        write('PUT /cf/v1/dealer-management/subscriptions/{id}/plan', { params: { id }, body })
      }
      onDone={() => toast.success(t('subscription.reminded', { name: customer.name }))}
    >
      {period_end && next_charge !== null && (
        <p className={styles.intro}>
          {t('change-plan.hint', {
            plan: next_plan.name,
            amount: money(next_charge),
            day: date(period_end),
          })}
        </p>
      )}
      <Field name="plan_id" label={t('change-plan.new')} rules={[{ required: true }]}>
        <Select options={usePlanOptions(others)} />
      </Field>
      {chosen && <NextPayment subscription={subscription} pricing={chosen} />}
    </FormDialog>
  );
}
