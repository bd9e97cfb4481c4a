import { NOTABLE_CLOCK_DRIFT_SECONDS } from '@portal/shared-contracts/devices';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { Alert, useFormat } from '@portal/shared-ui/core';
import { Gated, Section, useWrite } from '@portal/shared-ui/page';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { RequestAccess } from '../../access/AccessNote';
import { ConfirmButton } from '../../customer/ConfirmButton';
import styles from '../devices.module.css';
import { useT } from '../locales';
import { isReachable, isUnderWay, KnownDetails, StatusBadge } from '../parts';
import { CommandStatus } from './CommandStatus';

function RestartButton({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const write = useWrite();
  const { id, name, customer, restart } = device;
  const isLocked = device.access !== 'full';
  return (
    <>
      {isLocked && <RequestAccess customerId={customer.id} />}
      <Gated gate="editDevices">
        <ConfirmButton
          label={t('devices.restart')}
          consequence={t('devices.restart.warning', { name })}
          button={{
            icon: <RotateCw />,
            disabled: isLocked || !isReachable(device) || isUnderWay(restart),
          }}
          action={() =>
            write('POST /cf/v1/dealer-management/devices/{id}/restart', { params: { id } })
          }
        />
      </Gated>
    </>
  );
}

export function HealthSection({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { restart, last_write_at: lastWrite } = device;
  const {
    address,
    codec,
    width,
    height,
    clock_drift_seconds: drift,
    recording_days: days,
  } = device.health ?? {};
  const time = (moment: string | null): ReactNode => moment && format.dateTime(moment);
  const marked = (isWrong: boolean, value: ReactNode): ReactNode =>
    value && <span className={isWrong ? styles.problem : undefined}>{value}</span>;

  function describeClock(seconds: number): string {
    if (seconds === 0) return t('devices.clock.right');
    const values = { time: format.duration(Math.abs(seconds) * SECOND_MS) };
    return t(seconds > 0 ? 'devices.clock.ahead' : 'devices.clock.behind', values);
  }
  const isClockWrong = Math.abs(drift ?? 0) >= NOTABLE_CLOCK_DRIFT_SECONDS;

  return (
    <Section
      title={t('devices.health')}
      actions={device.capabilities.includes('restart') && <RestartButton device={device} />}
    >
      {restart && (
        <CommandStatus
          command={restart}
          pending={t('devices.restart.pending')}
          failed={t('devices.restart.failed', { time: format.dateTime(restart.created_at) })}
        />
      )}
      <KnownDetails
        items={[
          [t('devices.status'), <StatusBadge device={device} />],
          [t('devices.last-seen'), time(device.last_seen_at)],
          [
            t(device.online ? 'devices.online-since' : 'devices.offline-since'),
            time(device.online_changed_at),
          ],
          [t('devices.address'), address],
          [t('devices.last-write'), marked(device.fault === 'not_recording', time(lastWrite))],
          [
            t('devices.recording-days'),
            days !== undefined && format.number(Math.round(days * 10) / 10),
          ],
          [t('devices.codec'), codec],
          [t('devices.resolution'), width && height && `${width} × ${height}`],
          [t('devices.clock'), drift !== undefined && marked(isClockWrong, describeClock(drift))],
          [t('devices.restart.last'), restart?.state === 'succeeded' && time(restart.created_at)],
        ]}
      />
      {isClockWrong && <Alert type="warning" showIcon title={t('devices.clock.warning')} />}
    </Section>
  );
}
