import type { Condition } from '@portal/shared-contracts/status';
import type { Tone } from '@portal/shared-ui/page';

export const TONES: Record<Condition | 'unknown', Tone> = {
  operational: 'good',
  degraded: 'warn',
  outage: 'bad',
  unknown: 'neutral',
};
