import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { useFormat } from '@portal/shared-ui/core';
import { ActionButton, Muted, useWrite } from '@portal/shared-ui/page';
import { Camera } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import { useT } from '../locales';
import { isReachable, isUnderWay } from '../parts';

export function SnapshotBar({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const write = useWrite();
  const { id, access, snapshot, snapshot_at: takenAt } = device;

  function caption(): string {
    if (isUnderWay(snapshot)) return t('devices.snapshot.waiting');
    if (snapshot?.state === 'failed') return t('devices.snapshot.failed');
    return takenAt
      ? t('devices.snapshot.taken', { time: format.dateTime(takenAt) })
      : t('devices.snapshot.none');
  }

  return (
    <div className={styles.toolbar}>
      <Muted>{caption()}</Muted>
      <ActionButton
        icon={<Camera />}
        disabled={access !== 'full' || !isReachable(device) || isUnderWay(snapshot)}
        action={() =>
          write('POST /cf/v1/dealer-management/devices/{id}/snapshot', { params: { id } })
        }
      >
        {t('devices.snapshot.take')}
      </ActionButton>
    </div>
  );
}
