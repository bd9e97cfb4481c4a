import { LIVE_STATUSES } from '@portal/shared-contracts/revenue';
import type { Plan, Subscription } from '@portal/shared-contracts/revenue';
import { Button, onDemand } from '@portal/shared-ui/core';
import { ActionButton, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './SubscriptionActions.module.css';

const CamerasDialog = onDemand(() => import('./CamerasDialog'));
const CancelDialog = onDemand(() => import('./CancelDialog'));
const PlanDialog = onDemand(() => import('./PlanDialog'));
const ResumeDialog = onDemand(() => import('./ResumeDialog'));

interface SubscriptionActionsProps {
  subscription: Subscription;
  plans: Plan[];
}

export function SubscriptionActions({ subscription, plans }: SubscriptionActionsProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const [dialog, setDialog] = useState<'cameras' | 'plan' | 'cancel' | 'resume'>();
  const { id, status, customer, is_ending, proposed_plan, resumable_by } = subscription;
  const isOpen = LIVE_STATUSES.includes(status) && !is_ending;
  const isRunning = isOpen && status === 'active';
  const awaitsCustomer = status === 'past_due' || (isOpen && status === 'offered') || proposed_plan;
  const dialogProps = { subscription, onClose: () => setDialog(undefined) };

  return (
    <div className={styles.actions}>
      {(awaitsCustomer || resumable_by === 'customer') && (
        <ActionButton
          type="link"
          size="small"
          success={t('subscription.reminded', { name: customer.name })}
          action={() =>
            write('POST /cf/v1/dealer-management/subscriptions/{id}/remind', { params: { id } })
          }
        >
          {t(awaitsCustomer ? 'subscription.remind' : 'resume.invite')}
        </ActionButton>
      )}
      {isRunning && (
        <Button type="link" size="small" onClick={() => setDialog('cameras')}>
          {t('cameras.open')}
        </Button>
      )}
      {isRunning && !proposed_plan && (
        <Button type="link" size="small" onClick={() => setDialog('plan')}>
          {t('change-plan.open')}
        </Button>
      )}
      {proposed_plan && (
        <ActionButton
          type="link"
          size="small"
          success={t('change-plan.withdrawn')}
          action={() =>
            write('DELETE /cf/v1/dealer-management/subscriptions/{id}/plan', { params: { id } })
          }
        >
          {t('change-plan.withdraw')}
        </ActionButton>
      )}
      {resumable_by === 'dealer' && (
        <Button type="link" size="small" onClick={() => setDialog('resume')}>
          {t('resume.open')}
        </Button>
      )}
      {isOpen && (
        <Button type="link" size="small" danger onClick={() => setDialog('cancel')}>
          {t(status === 'offered' ? 'withdraw.open' : 'cancel.open')}
        </Button>
      )}
      {dialog === 'cameras' && <CamerasDialog {...dialogProps} />}
      {dialog === 'plan' && <PlanDialog {...dialogProps} plans={plans} />}
      {dialog === 'resume' && <ResumeDialog {...dialogProps} />}
      {dialog === 'cancel' && <CancelDialog {...dialogProps} />}
    </div>
  );
}
