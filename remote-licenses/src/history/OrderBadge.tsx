import { ORDER_STATE_LABELS } from '@portal/shared-contracts/orders';
import type { OrderState } from '@portal/shared-contracts/orders';
import { useLabels } from '@portal/shared-ui/core';
import { Badge } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';

const TONES: Partial<Record<OrderState, Tone>> = {
  pending: 'warn',
  completed: 'good',
  failed: 'bad',
  refunded: 'info',
};

export function OrderBadge({ state }: { state: OrderState }): ReactNode {
  return <Badge tone={TONES[state]}>{useLabels(ORDER_STATE_LABELS).of(state)}</Badge>;
}
