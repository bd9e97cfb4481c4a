import { TEAM_GROUP_LABELS } from '@portal/shared-contracts/alert-rules';
import type { AlertRule, RuleStep } from '@portal/shared-contracts/alert-rules';
import { ALERT_TYPE_LABELS, SEVERITY_LABELS } from '@portal/shared-contracts/alerts';
import { DELIVERY_KIND_LABELS } from '@portal/shared-contracts/integrations';
import { formatTimeZone, MINUTE_MS } from '@portal/shared-contracts/rules';
import { useFormat, useLabels, useLanguage } from '@portal/shared-ui/core';
import { useT } from '../locales';
import { useWeekdays } from '../maintenance/use-weekdays';

interface RuleWords {
  severities: string;
  types: string;
  places: string;
  hours: string;
  steps: { who: string; when: string }[];
}

/** A rule's conditions and steps as a person would say them. */
export function useRuleWords(rule: AlertRule): RuleWords {
  const t = useT();
  const format = useFormat();
  const list = new Intl.ListFormat(useLanguage(), { style: 'narrow' });
  const severities = useLabels(SEVERITY_LABELS);
  const types = useLabels(ALERT_TYPE_LABELS);
  const groups = useLabels(TEAM_GROUP_LABELS);
  const methods = useLabels(DELIVERY_KIND_LABELS);
  const weekdays = useWeekdays();

  const nameOf = (id: string): string =>
    rule.named.find((record) => record.id === id)?.name ?? t('rule.deleted');
  const orAll = (names: string[]): string => list.format(names) || t('rule.any');

  function whoIsTold(step: RuleStep): string {
    const people = [
      ...step.rota_ids.map((id) => t('rule.on-duty-in', { rota: nameOf(id) })),
      ...step.user_ids.map(nameOf),
      ...step.groups.map(groups.of),
    ];
    const how = list.format(step.methods.map(methods.of));
    const reached = people.length > 0 ? [t('rule.by', { people: list.format(people), how })] : [];
    return [...reached, ...step.channel_ids.map(nameOf)].join(' · ');
  }

  const { hours } = rule;
  return {
    severities: orAll(rule.severities.map(severities.of)),
    types: orAll(rule.types.map(types.of)),
    places: orAll([...rule.customer_ids, ...rule.site_ids].map(nameOf)),
    hours: hours
      ? t(`rule.hours-${hours.applies}`, {
          days: list.format(
            weekdays
              .filter(({ value }) => hours.weekdays.includes(value))
              .map(({ label }) => label),
          ),
          start: hours.start_time,
          end: hours.end_time,
          zone: formatTimeZone(hours.timezone),
        })
      : t('rule.always'),
    steps: rule.steps.map((step) => ({
      who: whoIsTold(step),
      when:
        step.after_minutes > 0
          ? t('rule.after', { time: format.duration(step.after_minutes * MINUTE_MS) })
          : t('rule.at-once'),
    })),
  };
}
