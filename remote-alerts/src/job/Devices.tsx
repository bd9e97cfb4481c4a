import { ALERT_TYPE_LABELS } from '@portal/shared-contracts/alerts';
import { DEVICE_STATUS_LABELS, normalizeMac } from '@portal/shared-contracts/devices';
import type { Device } from '@portal/shared-contracts/devices';
import { alertLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { isWorking } from '@portal/shared-contracts/work-orders';
import type { WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { Link, useCan, useFormat, useLabels } from '@portal/shared-ui/core';
import { Input } from '@portal/shared-ui/form';
import { useDebounced } from '@portal/shared-ui/fields';
import {
  Badge,
  DialogButton,
  Gated,
  Loaded,
  Muted,
  Row,
  Section,
  TwoLines,
  useRead,
} from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import list from '../alert-detail/detail.module.css';
import { useT } from '../work-orders/locales';
import styles from './job.module.css';
import { ReplaceDialog } from './ReplaceDialog';
import { ScanButton } from './ScanButton';

const MATCHES_SHOWN = 5;

export function DeviceState({ device }: { device: Device }): ReactNode {
  const t = useT();
  const statuses = useLabels(DEVICE_STATUS_LABELS);
  const faults = useLabels(ALERT_TYPE_LABELS);
  const { status, fault } = device;
  if (!status) return <Badge tone="warn">{t('customer.restricted-access')}</Badge>;
  if (isWorking(device)) return <Badge tone="good">{t('job.working')}</Badge>;
  return <Badge tone="bad">{fault ? faults.of(fault) : statuses.of(status)}</Badge>;
}

function DeviceLine({ device, alertId }: { device: Device; alertId?: string }): ReactNode {
  const t = useT();
  const format = useFormat();
  const hasAlerts = useCan('deviceHealth');
  const { id, name, serial, last_seen_at: seen } = device;
  return (
    <li>
      <TwoLines
        detail={[serial, seen && t('job.last-report', { time: format.dateTime(seen) })]
          .filter(Boolean)
          .join(' · ')}
      >
        <Link to={deviceLinks.device(id)}>{name}</Link> <DeviceState device={device} />
      </TwoLines>
      <Row>
        {alertId && hasAlerts && <Link to={alertLinks.alert(alertId)}>{t('job.alert')}</Link>}
        {device.access === 'full' && !device.is_agent && (
          <Gated gate="editDevices">
            <DialogButton
              aria-label={t('job.replace-title', { name })}
              dialog={(close) => <ReplaceDialog device={device} onClose={close} />}
            >
              {t('job.replace')}
            </DialogButton>
          </Gated>
        )}
      </Row>
    </li>
  );
}

/** Any of the customer's devices, by what is on its label. This needs a signal. */
function FindDevice({ customerId }: { customerId: string }): ReactNode {
  const t = useT();
  const [text, setText] = useState('');
  const q = useDebounced(text).trim();
  const query = { customerId, q, limit: MATCHES_SHOWN };
  const read = useRead(
    'GET /cf/v1/dealer-management/devices',
    { query },
    { enabled: !!q, live: ['devices'] },
  );

  return (
    <>
      <div className={styles.find}>
        <Input
          allowClear
          aria-label={t('job.find')}
          placeholder={t('job.find')}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <ScanButton onCodes={(codes) => setText(codes.find(normalizeMac) ?? codes[0] ?? '')} />
      </div>
      {q && (
        <Loaded read={read}>
          {({ results }) =>
            results.length === 0 ? (
              <Muted>{t('job.find-none')}</Muted>
            ) : (
              <ul className={list.rows}>
                {results.map((device) => (
                  <DeviceLine key={device.id} device={device} />
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </>
  );
}

export function Devices({
  order: { devices, alerts, customer },
}: {
  order: WorkOrderDetail;
}): ReactNode {
  const t = useT();
  return (
    <Section title={t('work.devices')} description={devices.length > 0 && t('job.devices-hint')}>
      {devices.length > 0 && (
        <ul className={list.rows}>
          {devices.map((device) => (
            <DeviceLine
              key={device.id}
              device={device}
              alertId={alerts.find(({ device_id }) => device_id === device.id)?.id}
            />
          ))}
        </ul>
      )}
      <FindDevice customerId={customer.id} />
    </Section>
  );
}
