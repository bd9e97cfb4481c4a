import { ALERT_TYPE_LABELS } from '@portal/shared-contracts/alerts';
import { DEVICE_STATUS_LABELS, hasVideo } from '@portal/shared-contracts/devices';
import type { Device, DeviceStatus, LatestCommand } from '@portal/shared-contracts/devices';
import { customerLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { Link, useLabels } from '@portal/shared-ui/core';
import { Badge, Details } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ComponentProps, ReactNode } from 'react';
import styles from './devices.module.css';
import { useT } from './locales';

const TONES: Record<DeviceStatus, Tone> = {
  online: 'good',
  offline: 'bad',
  waiting: 'neutral',
  video_loss: 'warn',
  password_refused: 'bad',
  upgrading: 'info',
  inaccessible: 'info',
};

export const isUnderWay = (command: LatestCommand | undefined): boolean =>
  command?.state === 'queued' || command?.state === 'running';

export const isReachable = ({ status }: Device): boolean =>
  status === 'online' || status === 'video_loss';

type Condition = Pick<Device, 'status' | 'fault'>;

/** Nothing about a device shows green while the device itself is not well. */
export const toneOn = ({ status, fault }: Condition, tone: Tone): Tone =>
  tone === 'good' && (status !== 'online' || fault) ? 'neutral' : tone;

export function StatusBadge({ device: { status, fault } }: { device: Condition }): ReactNode {
  const t = useT();
  const statuses = useLabels(DEVICE_STATUS_LABELS);
  const faults = useLabels(ALERT_TYPE_LABELS);
  if (!status) return <Badge tone="warn">{t('customer.restricted-access')}</Badge>;
  if (status === 'online' && fault) return <Badge tone="bad">{faults.of(fault)}</Badge>;
  return <Badge tone={TONES[status]}>{statuses.of(status)}</Badge>;
}

export function DeviceLink({ device: { id, kind, name } }: { device: Device }): ReactNode {
  return (
    <Link to={hasVideo(kind) ? deviceLinks.camera(id) : deviceLinks.device(id)}>
      <strong>{name}</strong>
    </Link>
  );
}

export function Code({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.code}>{children}</span>;
}

export function SiteLink({ site }: Pick<Device, 'site'>): ReactNode {
  return <Link to={customerLinks.sitePage(site.id)}>{site.name}</Link>;
}

/** Like `Details`, without the values that are missing. */
export function KnownDetails({ items }: ComponentProps<typeof Details>): ReactNode {
  return <Details items={items.filter(([, value]) => !!value || value === 0)} />;
}
