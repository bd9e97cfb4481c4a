import { ASSIGNMENT_OUTCOME_LABELS } from '@portal/shared-contracts/licenses';
import type { AssignmentOutcome, AssignmentPlan } from '@portal/shared-contracts/licenses';
import { Alert, useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge, Muted, Stack, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { Grid } from './Grid';

const TONES: Record<AssignmentOutcome, Tone> = {
  assign: 'good',
  renew: 'info',
  convert: 'info',
  covered: 'neutral',
  ineligible: 'bad',
};

/** What needs a decision comes first, and what stays as it is comes last. */
const RANKS: Partial<Record<AssignmentOutcome, number>> = { ineligible: -1, covered: 1 };

export function PlanPreview({ plan }: { plan: AssignmentPlan }): ReactNode {
  const t = useT();
  const { day } = useFormat();
  const outcomes = useLabels(ASSIGNMENT_OUTCOME_LABELS);
  const { needed, available } = plan;
  const steps = plan.steps.toSorted((a, b) => (RANKS[a.outcome] ?? 0) - (RANKS[b.outcome] ?? 0));

  return (
    <Stack>
      {needed > available ? (
        <Alert type="warning" title={t('plan.short', { needed, available })} />
      ) : (
        <strong role="status">
          {needed > 0 ? t('plan.counts', { needed, available }) : t('plan.nothing')}
        </strong>
      )}
      {steps.length > 0 && (
        <Grid
          scrolls
          label={t('plan.title')}
          headings={[t('license.camera'), t('license.status'), t('plan.term')]}
          rows={steps.map(({ camera, site_name, outcome, starts_on, ends_on }) => ({
            key: camera.id,
            cells: [
              <TwoLines detail={site_name}>{camera.name}</TwoLines>,
              <Badge tone={TONES[outcome]}>{outcomes.of(outcome)}</Badge>,
              outcome === 'ineligible' ? (
                <Muted>{t('license.third-party')}</Muted>
              ) : (
                `${day(starts_on)} – ${day(ends_on)}`
              ),
            ],
          }))}
        />
      )}
    </Stack>
  );
}
