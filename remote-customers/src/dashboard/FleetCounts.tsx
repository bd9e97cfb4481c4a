import type { DeviceKind } from '@portal/shared-contracts/customers';
import type { Dashboard, FleetCount } from '@portal/shared-contracts/dashboard';
import { links } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Stat } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './dashboard.module.css';

type State = 'online' | 'offline';

interface FleetStatProps {
  label: string;
  count: FleetCount;
  linkTo: (state?: State) => string;
}

const devicesOf = (kind: DeviceKind) => (state?: State) =>
  links.devices({ kind, online: state && (state === 'online' ? 'true' : 'false') });

function FleetStat({ label, count, linkTo }: FleetStatProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const line = (state: State | 'restricted'): string =>
    t(`dashboard.${state}`, { number: format.number(count[state]) });

  const detail = (
    <ul className={styles.states} aria-label={label}>
      {(['online', 'offline'] as const).map((state) => (
        <li key={state} data-state={count[state] > 0 ? state : undefined}>
          <Link to={linkTo(state)}>{line(state)}</Link>
        </li>
      ))}
      {count.restricted > 0 && <li data-state="restricted">{line('restricted')}</li>}
    </ul>
  );
  return <Stat label={label} value={format.number(count.total)} to={linkTo()} detail={detail} />;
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
        linkTo={(health) => links.sites({ health })}
      />
      <FleetStat label={t('customer.cameras')} count={cameras} linkTo={devicesOf('camera')} />
      <FleetStat label={t('dashboard.bridges')} count={bridges} linkTo={devicesOf('bridge')} />
      <FleetStat label={t('dashboard.nvrs')} count={nvrs} linkTo={devicesOf('nvr')} />
      {unread !== null && (
        <Stat
          label={t('dashboard.unread')}
          value={format.number(unread)}
          tone={unread > 0 ? 'bad' : undefined}
          to={links.alerts({ state: 'unread' })}
          detail={t('dashboard.unread-detail')}
        />
      )}
      <Stat
        label={t('customer.restricted-access')}
        value={format.number(customers.restricted)}
        to={links.customers({ access: 'restricted' })}
        detail={t('dashboard.restricted-detail', { count: customers.total })}
      />
    </div>
  );
}
