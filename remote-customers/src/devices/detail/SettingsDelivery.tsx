import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { Alert } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { CommandStatus } from './CommandStatus';

/** Says so while a device doesn't have the settings that the page shows. */
export function SettingsDelivery({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const { configure, access } = device;
  if (configure?.state === 'queued' && access !== 'full')
    return <Alert type="warning" showIcon title={t('devices.settings-held')} />;
  if (configure?.state === 'cancelled')
    return <Alert type="warning" showIcon title={t('devices.settings-cancelled')} />;
  return (
    <CommandStatus
      command={configure}
      pending={t('devices.settings-pending')}
      failed={t('devices.settings-failed')}
    />
  );
}
