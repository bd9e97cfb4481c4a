import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import type { DeviceFault } from '@portal/shared-contracts/alerts';
import { alertLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { Link, LinkButton, useCan, useFormat, useLabels } from '@portal/shared-ui/core';
import { TwoLines } from '@portal/shared-ui/page';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './FaultList.module.css';
import { useT } from './locales';

interface FaultListProps {
  faults: DeviceFault[];
  /** The device whose page this is, which needs no link. */
  deviceId?: string;
  remedy?: (fault: DeviceFault) => ReactNode;
}

export function FaultList({ faults, deviceId, remedy }: FaultListProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const names = useLabels(ALERT_NAME_LABELS);
  const canOpenAlerts = useCan('deviceHealth');
  if (faults.length === 0) return null;

  return (
    <ul className={styles.faults} aria-label={t('devices.faults')}>
      {faults.map((fault) => (
        <li key={`${fault.device.id} ${fault.type}`}>
          <div className={styles.what}>
            <TwoLines detail={t('devices.fault.since', { time: format.dateTime(fault.since) })}>
              <strong>
                <TriangleAlert /> {names.of(alertName(fault.type, fault.device.kind))}
              </strong>
              {fault.device.id !== deviceId && (
                <>
                  {' · '}
                  <Link to={deviceLinks.device(fault.device.id)}>{fault.device.name}</Link>
                </>
              )}
            </TwoLines>
          </div>
          {remedy?.(fault)}
          {canOpenAlerts && fault.alert_id && (
            <LinkButton to={alertLinks.alert(fault.alert_id)}>
              {t('devices.fault.alert')}
            </LinkButton>
          )}
        </li>
      ))}
    </ul>
  );
}
