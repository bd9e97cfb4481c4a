import { QUOTE_STATE_LABELS } from '@portal/shared-contracts/quotes';
import type { QuoteState } from '@portal/shared-contracts/quotes';
import { useLabels } from '@portal/shared-ui/core';
import { Badge } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';

const TONES: Partial<Record<QuoteState, Tone>> = {
  sent: 'info',
  accepted: 'good',
  declined: 'bad',
  expired: 'warn',
};

export function QuoteBadge({ state }: { state: QuoteState }): ReactNode {
  return <Badge tone={TONES[state]}>{useLabels(QUOTE_STATE_LABELS).of(state)}</Badge>;
}
