import { fitsDealerShare, quote } from '@portal/shared-contracts/revenue';
import type { Pricing, Subscription } from '@portal/shared-contracts/revenue';
import { Alert, useFormat } from '@portal/shared-ui/core';
import { Stack } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { Breakdown } from '../amounts/Breakdown';
import { useT } from '../locales';

interface NextPaymentProps {
  subscription: Subscription;
  cameras?: number;
  pricing?: Pricing;
}

/** What the next payment would come to with other cameras, or on another plan. */
export function NextPayment({
  subscription,
  cameras = subscription.next_cameras,
  pricing = subscription.next_plan,
}: NextPaymentProps): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const discount = subscription.next_discount ?? {};
  const amounts = quote(pricing, cameras, discount);

  return (
    <div aria-live="polite">
      <Stack>
        <strong>{t('subscription.next-charge')}</strong>
        <Breakdown amounts={amounts} />
        {!fitsDealerShare(pricing, cameras, discount) && (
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
