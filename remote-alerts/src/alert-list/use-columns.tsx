import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import type { Alert, AlertIncident } from '@portal/shared-contracts/alerts';
import { alertLinks, customerLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat, useIsNarrow, useLabels } from '@portal/shared-ui/core';
import type { ColumnOf } from '@portal/shared-ui/list';
import { ContactLinks, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { AcknowledgeButton } from '../actions/AlertActions';
import { AcknowledgeIncident } from '../incident/AcknowledgeIncident';
import { incidentState } from '../incident/incident-state';
import { useT } from '../locales';
import {
  DeviceName,
  Duration,
  OpenedAt,
  SeverityBadge,
  SiteName,
  StateBadge,
} from '../parts/alert-values';
import styles from './columns.module.css';

type AlertColumn = ColumnOf<'GET /cf/v1/dealer-management/alerts'>;

/** With `collapsesIncidents`, an alert that belongs to an incident stands for all of it. */
export function useColumns(collapsesIncidents = false): AlertColumn[] {
  const t = useT();
  const format = useFormat();
  const names = useLabels(ALERT_NAME_LABELS);
  const compact = !useIsNarrow();

  const facts = (alert: Alert) => (
    <div className={styles.facts}>
      <span title={t('alert.duration')}>
        <Duration alert={alert} />
      </span>
      {alert.affected_devices > 1 && (
        <span title={t('alert.affected')}>
          {t('alert.affected-count', { count: alert.affected_devices })}
        </span>
      )}
      {alert.flap_count > 0 && (
        <span className={styles.flaps}>{t('alert.flap-count', { count: alert.flap_count })}</span>
      )}
    </div>
  );

  const columns: (AlertColumn & { ofIncident?: (incident: AlertIncident) => ReactNode })[] = [
    {
      title: t('alert.name'),
      sort: 'type',
      render: (alert) => (
        <TwoLines detail={facts(alert)}>
          <Link className={styles.whole} to={alertLinks.alert(alert.id)}>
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
      title: t('alert.severity'),
      sort: 'severity',
      render: ({ severity }) => <SeverityBadge severity={severity} />,
      ofIncident: ({ severity }) => <SeverityBadge severity={severity} />,
    },
    {
      title: t('alert.state'),
      width: 124,
      render: ({ state, assignee }) => (
        <TwoLines detail={assignee && <span title={t('alert.assignee')}>{assignee.name}</span>}>
          <StateBadge state={state} />
        </TwoLines>
      ),
      ofIncident: (incident) => <StateBadge state={incidentState(incident)} />,
    },
    {
      title: t('alert.customer'),
      render: ({ customer }) => (
        <Link to={customerLinks.customer(customer.id)}>{customer.name}</Link>
      ),
      ofIncident: ({ customers }) => t('incident.customer-count', { count: customers }),
    },
    {
      title: t('alert.site'),
      render: ({ site }) => <SiteName site={site} />,
      ofIncident: ({ sites_down: down }) => t('incident.down-count', { count: down }),
    },
    {
      title: t('alert.time'),
      sort: 'opened_at',
      noWrap: true,
      render: (alert) => <OpenedAt alert={alert} />,
      ofIncident: ({ opened_at }) => format.dateTime(opened_at),
    },
    {
      title: t('alert.device'),
      render: ({ device }) => (
        <TwoLines
          detail={
            <div className={styles.facts}>
              {device.model && <span>{device.model}</span>}
              <span>{device.serial}</span>
            </div>
          }
        >
          <DeviceName device={device} />
        </TwoLines>
      ),
    },
    {
      title: t('alert.contacts'),
      render: ({ customer }) => (
        <div className={styles.contacts}>
          <TwoLines detail={<ContactLinks email={customer.email} phone={customer.phone} />}>
            {customer.contact_name}
          </TwoLines>
        </div>
      ),
    },
    {
      title: t('ui.actions'),
      actions: true,
      width: 56,
      render: (alert) => <AcknowledgeButton alerts={[alert]} compact={compact} />,
      ofIncident: (incident) => <AcknowledgeIncident incident={incident} compact={compact} />,
    },
  ];

  return columns.map(({ render, ofIncident, ...column }) => ({
    ...column,
    render: (alert) =>
      collapsesIncidents && alert.incident ? ofIncident?.(alert.incident) : render(alert),
  }));
}
