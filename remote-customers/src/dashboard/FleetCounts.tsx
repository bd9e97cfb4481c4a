import type { DeviceKind, SiteHealth } from '@portal/shared-contracts/customers';
import type { Dashboard, FleetCount } from '@portal/shared-contracts/dashboard';
import type { DeviceFilter } from '@portal/shared-contracts/devices';
import { alertLinks, customerLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Gated, Stat } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './dashboard.module.css';

const STATES = ['online', 'offline', 'not_recording', 'waiting', 'restricted'] as const;

interface FleetStatProps {
  label: string;
  count: FleetCount & Partial<Record<SiteHealth, number>>;
  to: string;
  linkTo: (state: SiteHealth) => string;
}

const isConnection = (state: SiteHealth): boolean => state === 'online' || state === 'offline';

const DEVICE_FILTERS: Partial<Record<SiteHealth, DeviceFilter['online']>> = {
  online: 'true',
  offline: 'offline',
  waiting: 'waiting',
  restricted: 'restricted',
};

const devicesOf = (kind: DeviceKind): Pick<FleetStatProps, 'to' | 'linkTo'> => ({
  to: deviceLinks.devices({ kind }),
  linkTo: (state) => deviceLinks.devices({ kind, online: DEVICE_FILTERS[state] }),
});

/** A total and the states that add up to it. The rarer ones show only while they apply. */
function FleetStat({ label, count, to, linkTo }: FleetStatProps): ReactNode {
  const t = useT();
  const format = useFormat();

  const detail = (
    <ul className={styles.states} aria-label={label}>
      {STATES.filter((state) => isConnection(state) || count[state]).map((state) => {
        const line = t(`dashboard.${state}`, { number: format.number(count[state] ?? 0) });
        return (
          <li key={state} data-state={count[state] ? state : undefined}>
            <Link to={linkTo(state)}>{line}</Link>
          </li>
        );
      })}
    </ul>
  );
  return <Stat label={label} value={format.number(count.total)} to={to} detail={detail} />;
}

export function FleetCounts({ dashboard }: { dashboard: Dashboard }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { sites, cameras, bridges, nvrs, unread, customers } = dashboard;

  return (
    <div className={styles.counts}>
      <FleetStat
        label={t('customer.sites')}
        count={sites}
        to={customerLinks.sites()}
        linkTo={(health) => customerLinks.sites({ health })}
      />
      <Gated gate="devices">
        <FleetStat label={t('customer.cameras')} count={cameras} {...devicesOf('camera')} />
        <FleetStat label={t('dashboard.bridges')} count={bridges} {...devicesOf('bridge')} />
        <FleetStat label={t('dashboard.nvrs')} count={nvrs} {...devicesOf('nvr')} />
      </Gated>
      {unread !== null && (
        <Stat
          label={t('dashboard.unread')}
          value={format.number(unread)}
          tone={unread > 0 ? 'bad' : undefined}
          to={alertLinks.alerts({ state: 'unread' })}
          detail={t('dashboard.unread-detail')}
        />
      )}
      <Stat
        label={t('customer.restricted-access')}
        value={format.number(customers.restricted)}
        to={customerLinks.customers({ access: 'restricted' })}
        detail={t('dashboard.restricted-detail', { count: customers.total })}
      />
    </div>
  );
}
