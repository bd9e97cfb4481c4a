import {
  ALERT_STATE_LABELS,
  ALERT_TYPE_LABELS,
  SEVERITY_LABELS,
} from '@portal/shared-contracts/alerts';
import { useLabels } from '@portal/shared-ui/core';
import type { FilterOf } from '@portal/shared-ui/list';
import { useT } from '../locales';
import { usePlaceFilters } from '../parts/places';

export function useFilters(): FilterOf<'GET /cf/v1/dealer-management/alerts'>[] {
  const t = useT();
  const types = useLabels(ALERT_TYPE_LABELS);
  const states = useLabels(ALERT_STATE_LABELS);
  const severities = useLabels(SEVERITY_LABELS);
  return [
    { kind: 'choice', name: 'type', label: t('alert.type'), options: types.options },
    ...usePlaceFilters(),
    { kind: 'time', label: t('alert.time') },
    { kind: 'choice', name: 'severity', label: t('alert.severity'), options: severities.options },
    { kind: 'choice', name: 'state', label: t('alert.state'), options: states.options },
    {
      kind: 'choice',
      name: 'assignee',
      label: t('alert.assignee'),
      options: [
        { value: 'me', label: t('alert.mine') },
        { value: 'nobody', label: t('alert.nobody') },
      ],
    },
  ];
}
