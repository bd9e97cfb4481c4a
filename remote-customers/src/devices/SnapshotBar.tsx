import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { Alert, useFormat } from '@portal/shared-ui/core';
import { ActionButton, Gated, Muted, useWrite } from '@portal/shared-ui/page';
import { Camera } from 'lucide-react';
import type { ReactNode } from 'react';
import { RequestAccess } from '../access/AccessNote';
import styles from './devices.module.css';
import { useT } from './locales';
import { isReachable, isUnderWay } from './parts';

export function SnapshotBar({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const write = useWrite();
  const { id, access, snapshot, snapshot_at: takenAt } = device;
  if (!device.capabilities.includes('snapshot')) return null;

  function caption(): string {
    if (access !== 'full') return t('devices.picture.needs-full');
    if (isUnderWay(snapshot)) return t('devices.snapshot.waiting');
    return takenAt
      ? t('devices.snapshot.taken', { time: format.dateTime(takenAt) })
      : t('devices.snapshot.none');
  }

  return (
    <>
      <div className={styles.toolbar}>
        <Muted>{caption()}</Muted>
        {access !== 'full' && <RequestAccess customerId={device.customer.id} />}
        <Gated gate="editDevices">
          <ActionButton
            icon={<Camera />}
            disabled={access !== 'full' || !isReachable(device) || isUnderWay(snapshot)}
            action={() =>
              write('POST /cf/v1/dealer-management/devices/{id}/snapshot', { params: { id } })
            }
          >
            {t('devices.snapshot.take')}
          </ActionButton>
        </Gated>
      </div>
      {snapshot?.state === 'failed' && (
        <Alert
          type="error"
          showIcon
          title={t('devices.snapshot.failed')}
          description={snapshot.error}
        />
      )}
    </>
  );
}
