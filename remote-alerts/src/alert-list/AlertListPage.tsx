import { ALERT_FIRST_PAGE, ALERT_PAGE_SIZE } from '@portal/shared-contracts/alerts';
import type { Alert } from '@portal/shared-contracts/alerts';
import { Toggle } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { FirstCustomerButton } from '@portal/shared-ui/page';
import { Lock, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { AlertActions } from '../actions/AlertActions';
import { useT } from '../locales';
import { AlertsPage } from '../parts/AlertsPage';
import { useColumns } from './use-columns';
import { useFilters } from './use-filters';
import { useIsRestricted } from './use-is-restricted';
import { useView, VIEWS } from './use-view';

export function AlertListPage(): ReactNode {
  const t = useT();
  const { view, choose, query, defaultSort, collapsesIncidents } = useView();
  const isIncident = (alert: Alert): boolean => collapsesIncidents && !!alert.incident;

  function groupOf(alert: Alert): string {
    if (alert.resolved_at) return t('list.resolved');
    if (isIncident(alert)) return t('incident.group');
    return [alert.customer.name, alert.site.name, alert.site.address].filter(Boolean).join(' · ');
  }

  const restricted = {
    icon: <Lock />,
    title: t('list.restricted'),
    description: t('list.restricted-hint'),
  };
  return (
    <AlertsPage
      description={t('list.description')}
      actions={
        <Toggle
          label={t('view.label')}
          value={view}
          options={VIEWS.map((value) => ({ value, label: t(`view.${value}`) }))}
          onChange={choose}
        />
      }
    >
      <DataList
        editGate="handleAlerts"
        operation="GET /cf/v1/dealer-management/alerts"
        label={t('list.title')}
        searchLabel={t('list.search')}
        fixedQuery={query}
        screenQuery={collapsesIncidents ? { incidents: 'collapsed' } : undefined}
        defaultSort={defaultSort}
        groups={{ sort: '-severity', headingOf: groupOf }}
        pageSize={ALERT_PAGE_SIZE}
        firstPage={ALERT_FIRST_PAGE}
        live={['alerts', 'customers']}
        steady
        filters={useFilters()}
        columns={useColumns(collapsesIncidents)}
        isSelectable={(alert) => !isIncident(alert)}
        bulkActions={(selected, clear) => <AlertActions alerts={selected} onDone={clear} />}
        noMatches={useIsRestricted() ? restricted : undefined}
        empty={{
          icon: <ShieldCheck />,
          title: t(view === 'open' ? 'list.none-open' : 'list.empty'),
          description: t('list.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />
    </AlertsPage>
  );
}
