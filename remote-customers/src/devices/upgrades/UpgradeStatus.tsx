import { UPGRADE_STATE_LABELS } from '@portal/shared-contracts/devices';
import type { Server, UpgradeState } from '@portal/shared-contracts/devices';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import { useT } from '../locales';
import { isReachable, toneOn } from '../parts';

const TONES: Record<UpgradeState, Tone> = {
  available: 'warn',
  upgrading: 'info',
  up_to_date: 'good',
  too_old: 'bad',
  unknown: 'neutral',
};

export const canUpgrade = (server: Server): boolean =>
  server.state === 'available' && isReachable(server);

export function UpgradeStatus({ server }: { server: Server }): ReactNode {
  const t = useT();
  const format = useFormat();
  const states = useLabels(UPGRADE_STATE_LABELS);
  const { state, upgrade } = server;

  function detail(): ReactNode {
    if (state === 'too_old') return t('device.upgrade-contact-support');
    if (upgrade?.state === 'queued') return t('devices.upgrade.queued');
    if (upgrade?.state === 'running')
      return (
        <>
          <progress
            className={styles.progress}
            aria-label={states.of('upgrading')}
            max={100}
            value={upgrade.progress}
          />
          {format.percent(upgrade.progress / 100)}
        </>
      );
    if (upgrade?.state !== 'failed' || state !== 'available') return null;
    return (
      <div role="alert">
        <div className={styles.problem}>{t('device.upgrade-failed')}</div>
        {upgrade.error ?? t('devices.unconfirmed')}
      </div>
    );
  }

  return (
    <TwoLines detail={detail()}>
      <Badge tone={toneOn(server, TONES[state])}>{states.of(state)}</Badge>
    </TwoLines>
  );
}
