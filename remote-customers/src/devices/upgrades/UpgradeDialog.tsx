import type { Server } from '@portal/shared-contracts/devices';
import { EDGE_UPGRADE_MINUTES } from '@portal/shared-contracts/rules';
import { Alert, useErrorMessage, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Muted, Stack, TwoLines, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import { useT } from '../locales';
import { canUpgrade } from './UpgradeStatus';

interface UpgradeDialogProps {
  servers: Server[];
  onClose: () => void;
  onStarted?: () => void;
}

export default function UpgradeDialog({
  servers,
  onClose,
  onStarted,
}: UpgradeDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const messageOf = useErrorMessage();
  const ready = servers.filter(canUpgrade);
  const skipped = servers.length - ready.length;

  return (
    <FormDialog
      title={t('devices.upgrade.confirm', { count: ready.length })}
      submitLabel={t('devices.upgrade.start')}
      submitDisabled={ready.length === 0}
      describeFailure={(error) => `${t('device.upgrade-failed')}: ${messageOf(error)}`}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/upgrades', {
          body: { device_ids: ready.map(({ id }) => id) },
        })
      }
      onDone={() => {
        toast.success(t('devices.upgrade.started'));
        onStarted?.();
      }}
    >
      <Stack>
        {ready.some(({ is_agent }) => !is_agent) && (
          <Alert
            type="warning"
            showIcon
            title={t('devices.upgrade.warning', { minutes: EDGE_UPGRADE_MINUTES })}
          />
        )}
        {ready.some(({ is_agent }) => is_agent) && (
          <Alert type="info" showIcon title={t('devices.upgrade.agent-warning')} />
        )}
        <ul className={styles.plainList}>
          {ready.map(({ id, name, customer, site, firmware, latest_firmware: latest, cameras }) => (
            <li key={id}>
              <TwoLines
                detail={`${firmware} → ${latest} · ${t('devices.upgrade.affected', { count: cameras })}`}
              >
                {customer.name} · {site.name} · {name}
              </TwoLines>
            </li>
          ))}
        </ul>
        {skipped > 0 && <Muted>{t('devices.upgrade.skipped', { count: skipped })}</Muted>}
      </Stack>
    </FormDialog>
  );
}
