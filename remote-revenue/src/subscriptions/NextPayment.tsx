import { fitsDealerShare, quote } from '@portal/shared-contracts/revenue';
import type { Subscription } from '@portal/shared-contracts/revenue';
import { Alert, useFormat } from '@portal/shared-ui/core';
import { Stack } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { Breakdown } from '../amounts/Breakdown';
import { useT } from '../locales';

interface NextPaymentProps {
  subscription: Subscription;
  cameras: number;
}

/** What the next payment would come to with this many cameras. */
export function NextPayment({ subscription, cameras }: NextPaymentProps): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const discount = subscription.next_discount ?? {};
  const amounts = quote(subscription, cameras, discount);

  return (
    <div aria-live="polite">
      <Stack>
        <strong>{t('subscription.next-charge')}</strong>
        <Breakdown amounts={amounts} />
        {!fitsDealerShare(subscription, cameras, discount) && (
          <Alert
            showIcon
            type="warning"
            title={t('cameras.no-earnings', {
              code: subscription.code ?? '',
              charged: money(amounts.charged),
            })}
          />
        )}
      </Stack>
    </div>
  );
}
