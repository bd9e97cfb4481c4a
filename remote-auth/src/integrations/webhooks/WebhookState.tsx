import { WEBHOOK_STATE_LABELS } from '@portal/shared-contracts/integrations';
import type { Webhook } from '@portal/shared-contracts/integrations';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useWording } from './wording';

const TONES: Record<Webhook['state'], Tone> = {
  on: 'good',
  failing: 'warn',
  off: 'neutral',
  dead: 'bad',
};

export function WebhookState({ state, failing_since: since }: Webhook): ReactNode {
  const w = useWording();
  const format = useFormat();
  const states = useLabels(WEBHOOK_STATE_LABELS);
  return (
    <TwoLines detail={since && w('since', { time: format.dateTime(since) })}>
      <Badge tone={TONES[state]}>{states.of(state)}</Badge>
    </TwoLines>
  );
}
