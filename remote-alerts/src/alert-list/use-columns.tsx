import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import type { Alert } from '@portal/shared-contracts/alerts';
import { alertLinks, customerLinks } from '@portal/shared-contracts/routes';
import { Link, useIsNarrow, useLabels } from '@portal/shared-ui/core';
import type { ColumnOf } from '@portal/shared-ui/list';
import { ContactLinks, TwoLines } from '@portal/shared-ui/page';
import { AcknowledgeButton } from '../actions/AlertActions';
import { useT } from '../locales';
import { DeviceName, Duration, OpenedAt, SiteName, StateBadge } from '../parts/alert-values';
import styles from './columns.module.css';

export function useColumns(): ColumnOf<'GET /cf/v1/dealer-management/alerts'>[] {
  const t = useT();
  const names = useLabels(ALERT_NAME_LABELS);
  const isNarrow = useIsNarrow();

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

  return [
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
    },
    {
      title: t('alert.state'),
      width: 124,
      render: ({ state, assignee }) => (
        <TwoLines detail={assignee && <span title={t('alert.assignee')}>{assignee.name}</span>}>
          <StateBadge state={state} />
        </TwoLines>
      ),
    },
    {
      title: t('alert.customer'),
      render: ({ customer }) => (
        <Link to={customerLinks.customer(customer.id)}>{customer.name}</Link>
      ),
    },
    { title: t('alert.site'), render: ({ site }) => <SiteName site={site} /> },
    {
      title: t('alert.time'),
      sort: 'opened_at',
      noWrap: true,
      render: (alert) => <OpenedAt alert={alert} />,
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
      render: (alert) => <AcknowledgeButton alerts={[alert]} compact={!isNarrow} />,
    },
  ];
}
