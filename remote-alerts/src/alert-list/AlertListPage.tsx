import {
  ALERT_FIRST_PAGE,
  ALERT_PAGE_SIZE,
  ALERT_STATE_LABELS,
  ALERT_TYPE_LABELS,
} from '@portal/shared-contracts/alerts';
import { useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import type { FilterOf } from '@portal/shared-ui/list';
import { FirstCustomerButton } from '@portal/shared-ui/page';
import { Lock, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { AlertActions } from '../actions/AlertActions';
import { useT } from '../locales';
import { AlertsPage } from '../parts/AlertsPage';
import { usePlaceFilters } from '../parts/places';
import { useColumns } from './use-columns';
import { useIsRestricted } from './use-is-restricted';

const ALERTS = 'GET /cf/v1/dealer-management/alerts';

function useFilters(): FilterOf<typeof ALERTS>[] {
  const t = useT();
  const types = useLabels(ALERT_TYPE_LABELS);
  const states = useLabels(ALERT_STATE_LABELS);
  return [
    { kind: 'choice', name: 'type', label: t('alert.type'), options: types.options },
    ...usePlaceFilters(),
    { kind: 'time', label: t('alert.time') },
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

export function AlertListPage(): ReactNode {
  const t = useT();
  const restricted = {
    icon: <Lock />,
    title: t('list.restricted'),
    description: t('list.restricted-hint'),
  };
  return (
    <AlertsPage description={t('list.description')}>
      <DataList
        operation={ALERTS}
        label={t('list.title')}
        searchLabel={t('list.search')}
        defaultSort="-opened_at"
        pageSize={ALERT_PAGE_SIZE}
        firstPage={ALERT_FIRST_PAGE}
        live={['alerts', 'customers']}
        steady
        filters={useFilters()}
        columns={useColumns()}
        bulkActions={(selected, clear) => <AlertActions alerts={selected} onDone={clear} />}
        noMatches={useIsRestricted() ? restricted : undefined}
        empty={{
          icon: <ShieldCheck />,
          title: t('list.empty'),
          description: t('list.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />
    </AlertsPage>
  );
}
