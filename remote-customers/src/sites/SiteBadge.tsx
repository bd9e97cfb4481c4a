import { SITE_HEALTH_LABELS } from '@portal/shared-contracts/customers';
import type { SiteHealth } from '@portal/shared-contracts/customers';
import { useLabels } from '@portal/shared-ui/core';
import { Badge } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';

const TONES: Record<SiteHealth, Tone> = {
  online: 'good',
  offline: 'bad',
  not_recording: 'bad',
  waiting: 'neutral',
  restricted: 'warn',
};

export function SiteBadge({ health }: { health: SiteHealth }): ReactNode {
  return <Badge tone={TONES[health]}>{useLabels(SITE_HEALTH_LABELS).of(health)}</Badge>;
}
