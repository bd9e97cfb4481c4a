import type { Subscription } from '@portal/shared-contracts/revenue';
import { useFormat } from '@portal/shared-ui/core';
import { Badge } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface SubscribedCamerasProps {
  count: number;
  check: Pick<Subscription, 'cameras_in_service' | 'is_undersubscribed'>;
}

/** A subscription's camera count, flagged if the customer has more. */
export function SubscribedCameras({ count, check }: SubscribedCamerasProps): ReactNode {
  const t = useT();
  const { number } = useFormat();
  return (
    <>
      {check.is_undersubscribed && (
        <Badge tone="warn">
          {t('subscription.in-service', { count: check.cameras_in_service })}
        </Badge>
      )}{' '}
      {number(count)}
    </>
  );
}

/** The flag in words, for a card whose counts are folded away. */
export function UndersubscribedBadge(): ReactNode {
  return <Badge tone="warn">{useT()('subscription.undersubscribed')}</Badge>;
}
