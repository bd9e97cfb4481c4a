import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import type { AlertIncident } from '@portal/shared-contracts/alerts';
import { alertLinks, customerLinks } from '@portal/shared-contracts/routes';
import { Link, useLabels } from '@portal/shared-ui/core';
import type { ColumnOf } from '@portal/shared-ui/list';
import { TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { AcknowledgeButton } from '../actions/AlertActions';
import { AcknowledgeIncident } from '../incident/AcknowledgeIncident';
import { incidentState } from '../incident/incident-state';
import { useT } from '../locales';
import { DeviceName, SeverityIcon, SiteName, StateBadge } from '../parts/alert-values';
import { OpenedAt } from '../parts/OpenedAt';
import { AlertFacts, CustomerContact } from './cells';
import styles from './columns.module.css';

type AlertColumn = ColumnOf<'GET /cf/v1/dealer-management/alerts'>;

/** With `collapsesIncidents`, an alert that belongs to an incident stands for all of it. */
export function useColumns(collapsesIncidents = false): AlertColumn[] {
  const t = useT();
  const names = useLabels(ALERT_NAME_LABELS);

  const columns: (AlertColumn & { ofIncident?: (incident: AlertIncident) => ReactNode })[] = [
    {
      title: t('alert.severity'),
      icon: true,
      sort: 'severity',
      render: ({ severity }) => <SeverityIcon severity={severity} />,
      ofIncident: ({ severity }) => <SeverityIcon severity={severity} />,
    },
    {
      title: t('alert.name'),
      truncate: true,
      width: 150,
      sort: 'type',
      render: (alert) => (
        <TwoLines detail={<AlertFacts alert={alert} />}>
          <Link to={alertLinks.alert(alert.id)}>
            <strong>{names.of(alertName(alert.type, alert.device.kind))}</strong>
          </Link>
        </TwoLines>
      ),
      ofIncident: ({ id, sites, alerts }) => (
        <TwoLines detail={t('incident.alert-count', { count: alerts })}>
          <Link to={alertLinks.alertIncident(id)}>
            <strong>{t('incident.name', { count: sites })}</strong>
          </Link>
        </TwoLines>
      ),
    },
    {
      title: t('alert.state'),
      main: true,
      truncate: true,
      width: 114,
      render: ({ state, assignee }) => (
        <TwoLines detail={assignee && t('alert.assigned-to', { name: assignee.name })}>
          <StateBadge state={state} />
        </TwoLines>
      ),
      ofIncident: (incident) => <StateBadge state={incidentState(incident)} />,
    },
    {
      title: t('alert.customer'),
      summary: true,
      render: ({ customer }) => (
        <Link className={styles.name} to={customerLinks.customer(customer.id)}>
          {customer.name}
        </Link>
      ),
      ofIncident: ({ customers }) => t('incident.customer-count', { count: customers }),
    },
    {
      title: t('alert.site'),
      render: ({ site }) => (
        <div className={styles.name}>
          <SiteName site={site} />
        </div>
      ),
      ofIncident: ({ sites_down: down }) => down > 0 && t('incident.down-count', { count: down }),
    },
    {
      title: t('alert.time'),
      sort: 'opened_at',
      noWrap: true,
      render: (alert) => <OpenedAt alert={alert} short />,
      ofIncident: (incident) => <OpenedAt alert={incident} short />,
    },
    {
      title: t('alert.device'),
      summary: true,
      truncate: true,
      width: 84,
      render: ({ device }) => (
        <TwoLines detail={[device.serial, device.model].filter(Boolean).join(' · ')}>
          <DeviceName device={device} />
        </TwoLines>
      ),
    },
    {
      title: t('alert.contacts'),
      truncate: true,
      width: 104,
      render: ({ customer }) => <CustomerContact customer={customer} />,
    },
    {
      title: t('ui.actions'),
      actions: true,
      render: (alert) => <AcknowledgeButton alerts={[alert]} compact />,
      ofIncident: (incident) => <AcknowledgeIncident incident={incident} compact />,
    },
  ];

  return columns.map(({ render, ofIncident, ...column }) => ({
    ...column,
    render: (alert) =>
      collapsesIncidents && alert.incident ? ofIncident?.(alert.incident) : render(alert),
  }));
}
