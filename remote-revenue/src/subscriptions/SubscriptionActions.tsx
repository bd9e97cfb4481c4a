import { LIVE_STATUSES } from '@portal/shared-contracts/revenue';
import type { Subscription } from '@portal/shared-contracts/revenue';
import { Button, onDemand } from '@portal/shared-ui/core';
import { ActionButton, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const CamerasDialog = onDemand(() => import('./CamerasDialog'));
const CancelDialog = onDemand(() => import('./CancelDialog'));

export function SubscriptionActions({ subscription }: { subscription: Subscription }): ReactNode {
  const t = useT();
  const write = useWrite();
  const [dialog, setDialog] = useState<'cameras' | 'cancel'>();
  const { id, status, customer, is_ending } = subscription;
  const isOpen = LIVE_STATUSES.includes(status) && !is_ending;
  const dialogProps = { subscription, onClose: () => setDialog(undefined) };

  return (
    <>
      {(status === 'past_due' || (isOpen && status === 'offered')) && (
        <ActionButton
          type="link"
          size="small"
          success={t('subscription.reminded', { name: customer.name })}
          action={() =>
            write('POST /cf/v1/dealer-management/subscriptions/{id}/remind', { params: { id } })
          }
        >
          {t('subscription.remind')}
        </ActionButton>
      )}
      {isOpen && status === 'active' && (
        <Button type="link" size="small" onClick={() => setDialog('cameras')}>
          {t('cameras.open')}
        </Button>
      )}
      {isOpen && (
        <Button type="link" size="small" danger onClick={() => setDialog('cancel')}>
          {t(status === 'offered' ? 'withdraw.open' : 'cancel.open')}
        </Button>
      )}
      {dialog === 'cameras' && <CamerasDialog {...dialogProps} />}
      {dialog === 'cancel' && <CancelDialog {...dialogProps} />}
    </>
  );
}
