import { ACCESS_LABELS, STAGE_LABELS } from '@portal/shared-contracts/customers';
import type { AccessLevel, CustomerStage } from '@portal/shared-contracts/customers';
import { useLabels } from '@portal/shared-ui/core';
import { Badge } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';

const STAGE_TONES: Record<CustomerStage, Tone> = {
  installing: 'info',
  invite_pending: 'warn',
  complete: 'good',
};
const ACCESS_TONES: Record<AccessLevel, Tone> = {
  restricted: 'warn',
  health: 'neutral',
  full: 'info',
};

export function StageBadge({ stage }: { stage: CustomerStage }): ReactNode {
  return <Badge tone={STAGE_TONES[stage]}>{useLabels(STAGE_LABELS).of(stage)}</Badge>;
}

export function AccessBadge({ access }: { access: AccessLevel }): ReactNode {
  return <Badge tone={ACCESS_TONES[access]}>{useLabels(ACCESS_LABELS).of(access)}</Badge>;
}
