import type { AccessLevel } from '@portal/shared-contracts/customers';
import { DEVICE_STATUS_LABELS, hasVideo } from '@portal/shared-contracts/devices';
import type { Device, DeviceStatus, LatestCommand } from '@portal/shared-contracts/devices';
import { links } from '@portal/shared-contracts/routes';
import { Link, useLabels } from '@portal/shared-ui/core';
import { Badge, Muted } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './devices.module.css';
import { useT } from './locales';

const TONES: Record<DeviceStatus, Tone> = {
  online: 'good',
  offline: 'bad',
  waiting: 'neutral',
  video_loss: 'warn',
  upgrading: 'info',
  inaccessible: 'info',
};

export const isUnderWay = (command: LatestCommand | undefined): boolean =>
  command?.state === 'queued' || command?.state === 'running';

export const isReachable = ({ status }: Device): boolean =>
  status === 'online' || status === 'video_loss';

export function StatusBadge({ status }: Pick<Device, 'status'>): ReactNode {
  const t = useT();
  const statuses = useLabels(DEVICE_STATUS_LABELS);
  if (!status) return <Badge tone="warn">{t('customer.restricted-access')}</Badge>;
  return <Badge tone={TONES[status]}>{statuses.of(status)}</Badge>;
}

export function DeviceLink({ device: { id, kind, name } }: { device: Device }): ReactNode {
  return (
    <Link to={hasVideo(kind) ? links.camera(id) : links.device(id)}>
      <strong>{name}</strong>
    </Link>
  );
}

export function Code({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.code}>{children}</span>;
}

/** Says why the buttons that change a device are disabled. */
export function AccessNote({ access }: { access: AccessLevel | undefined }): ReactNode {
  const t = useT();
  if (!access || access === 'full') return null;
  return (
    <Muted>
      <Lock /> {t(access === 'restricted' ? 'devices.restricted' : 'devices.needs-full')}
    </Muted>
  );
}
