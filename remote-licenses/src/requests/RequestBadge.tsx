import { REQUEST_STATE_LABELS } from '@portal/shared-contracts/license-requests';
import type { RequestState } from '@portal/shared-contracts/license-requests';
import { useLabels } from '@portal/shared-ui/core';
import { Badge } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';

const TONES: Record<RequestState, Tone> = { valid: 'info', completed: 'good', invalid: 'neutral' };

export function RequestBadge({ state }: { state: RequestState }): ReactNode {
  return <Badge tone={TONES[state]}>{useLabels(REQUEST_STATE_LABELS).of(state)}</Badge>;
}
