import { MAX_ROUNDS } from '@portal/shared-contracts/alert-rules';
import type { AlertRule } from '@portal/shared-contracts/alert-rules';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { onDemand, useFormat } from '@portal/shared-ui/core';
import {
  ActionButton,
  Badge,
  Details,
  DialogButton,
  Muted,
  Section,
  Stack,
  TwoLines,
  useWrite,
} from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { DeleteButton } from '../parts/DeleteButton';
import styles from './rules.module.css';
import { useRuleWords } from './use-rule-words';

const RuleDialog = onDemand(() => import('./RuleDialog'));

export function RuleCard({ rule }: { rule: AlertRule }): ReactNode {
  const t = useT();
  const format = useFormat();
  const write = useWrite();
  const words = useRuleWords(rule);
  const { id, name, enabled, repeat_minutes: repeatMinutes } = rule;
  const toggle = () =>
    write('PUT /cf/v1/dealer-management/alert_rules/{id}', {
      params: { id },
      body: { ...rule, enabled: !enabled },
    });

  return (
    <Section
      title={name}
      description={
        <>
          <Badge tone={enabled ? 'good' : 'neutral'}>{t(enabled ? 'rule.on' : 'rule.off')}</Badge>{' '}
          {words.hours}
        </>
      }
      actions={
        <>
          <ActionButton action={toggle}>
            {t(enabled ? 'rule.switch-off' : 'rule.switch-on')}
          </ActionButton>
          <DialogButton dialog={(close) => <RuleDialog rule={rule} onClose={close} />}>
            {t('ui.edit')}
          </DialogButton>
          <DeleteButton
            title={t('rule.delete')}
            prompt={t('rule.delete-prompt', { name })}
            action={() =>
              write('DELETE /cf/v1/dealer-management/alert_rules/{id}', { params: { id } })
            }
          />
        </>
      }
    >
      <Stack>
        <Details
          items={[
            [t('alert.severity'), words.severities],
            [t('alert.type'), words.types],
            [t('rule.places'), words.places],
          ]}
        />
        <ol className={styles.steps}>
          {words.steps.map(({ who, when }, index) => (
            <li key={index}>
              <TwoLines detail={when}>{who}</TwoLines>
            </li>
          ))}
        </ol>
        {repeatMinutes !== null && (
          <Muted>
            {t('rule.repeats', {
              time: format.duration(repeatMinutes * MINUTE_MS),
              rounds: MAX_ROUNDS,
            })}
          </Muted>
        )}
      </Stack>
    </Section>
  );
}
