import { ALERT_STATE_LABELS, SEVERITY_LABELS } from '@portal/shared-contracts/alerts';
import type { Alert, AlertState, Severity } from '@portal/shared-contracts/alerts';
import { customerLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { Link, useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import styles from './severity.module.css';

const TONES: Record<AlertState, Tone> = {
  unread: 'bad',
  acknowledged: 'warn',
  snoozed: 'info',
  recovering: 'good',
  resolved: 'neutral',
};

export function StateBadge({ state }: { state: AlertState }): ReactNode {
  return <Badge tone={TONES[state]}>{useLabels(ALERT_STATE_LABELS).of(state)}</Badge>;
}

const ICONS: Record<Severity, ReactNode> = {
  critical: <TriangleAlert />,
  major: <CircleAlert />,
  minor: <Info />,
};

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return (
    <span className={styles.severity} data-severity={severity}>
      {ICONS[severity]} {useLabels(SEVERITY_LABELS).of(severity)}
    </span>
  );
}

export function SeverityIcon({ severity }: { severity: Severity }): ReactNode {
  const label = useLabels(SEVERITY_LABELS).of(severity);
  return (
    <span
      className={styles.icon}
      data-severity={severity}
      role="img"
      aria-label={label}
      title={label}
    >
      {ICONS[severity]}
    </span>
  );
}

/** In whole minutes, and counting for as long as the fault lasts. */
export function Duration({ alert }: { alert: Alert }): ReactNode {
  const ended = alert.recovered_at ?? alert.resolved_at;
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (ended) return;
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS / 4);
    return () => clearInterval(timer);
  }, [ended]);

  const minutes = ((ended ? Date.parse(ended) : now) - Date.parse(alert.opened_at)) / MINUTE_MS;
  return useFormat().duration(Math.max(1, Math.round(minutes)) * MINUTE_MS);
}

type Device = Pick<Alert['device'], 'id' | 'name' | 'removed'>;

export function DeviceName({ device }: { device: Device }): ReactNode {
  return device.removed ? (
    device.name
  ) : (
    <Link to={deviceLinks.device(device.id)}>{device.name}</Link>
  );
}

export function SiteName({ site }: { site: { id: string; name: string } }): ReactNode {
  return <Link to={customerLinks.sitePage(site.id)}>{site.name}</Link>;
}
