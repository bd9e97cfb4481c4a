import {
  MAX_ROUNDS,
  MISMATCH_LABELS,
  PERSON_NOTE_LABELS,
} from '@portal/shared-contracts/alert-rules';
import type { Preview } from '@portal/shared-contracts/alert-rules';
import { DELIVERY_KIND_LABELS } from '@portal/shared-contracts/integrations';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { Alert, useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge, Muted, Row, Stack } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './rules.module.css';

function Steps({ steps }: { steps: Preview['default_steps'] }): ReactNode {
  const t = useT();
  const format = useFormat();
  const notes = useLabels(PERSON_NOTE_LABELS);
  const kinds = useLabels(DELIVERY_KIND_LABELS);
  return (
    <ol className={styles.steps}>
      {steps.map(({ at, people, channels }, index) => (
        <li key={index}>
          <Muted>{format.dateTime(at)}</Muted>
          <ul className={styles.people}>
            {people.map(({ id, name, note, methods }) => (
              <li key={id}>
                {methods.length > 0 ? name : <s>{name}</s>}{' '}
                <Muted>
                  {[...methods.map(kinds.of), ...(note === 'named' ? [] : [notes.of(note)])].join(
                    ' · ',
                  )}
                </Muted>
              </li>
            ))}
            {channels.map(({ id, name }) => (
              <li key={id}>{name}</li>
            ))}
            {people.length + channels.length === 0 && <li>{t('preview.nobody')}</li>}
          </ul>
        </li>
      ))}
    </ol>
  );
}

function RuleOutcome({ rule }: { rule: Preview['rules'][number] }): ReactNode {
  const t = useT();
  const format = useFormat();
  const reasons = useLabels(MISMATCH_LABELS);
  const { name, mismatches, steps, repeat_minutes: repeatMinutes } = rule;
  // A rule can be tried before it is switched on.
  const wouldApply = mismatches.every((mismatch) => mismatch === 'disabled');
  return (
    <section className={styles.outcome} aria-label={name}>
      <Row>
        <strong>{name}</strong>
        {mismatches.length === 0 && <Badge tone="good">{t('preview.applies')}</Badge>}
        {mismatches.map((mismatch) => (
          <Badge key={mismatch}>{reasons.of(mismatch)}</Badge>
        ))}
      </Row>
      {wouldApply && mismatches.length > 0 && <Muted>{t('preview.if-on')}</Muted>}
      {wouldApply && <Steps steps={steps} />}
      {wouldApply && repeatMinutes !== null && (
        <Muted>
          {t('rule.repeats', {
            time: format.duration(repeatMinutes * MINUTE_MS),
            rounds: MAX_ROUNDS,
          })}
        </Muted>
      )}
    </section>
  );
}

export function PreviewResult({ preview }: { preview: Preview }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { outcome, digest_at: digestAt } = preview;
  return (
    <Stack>
      {outcome === 'digest' && (
        <Alert
          type="warning"
          showIcon
          title={
            digestAt
              ? t('preview.digest', { time: format.dateTime(digestAt) })
              : t('preview.no-digest')
          }
        />
      )}
      {outcome === 'default' && (
        <section className={styles.outcome}>
          <strong>{t('preview.default')}</strong>
          <Steps steps={preview.default_steps} />
        </section>
      )}
      {preview.rules.map((rule) => (
        <RuleOutcome key={rule.id} rule={rule} />
      ))}
    </Stack>
  );
}
