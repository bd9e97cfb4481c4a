import type { DeviceDetail } from '@portal/shared-contracts/devices';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { CommandStatus } from './CommandStatus';

/** Says so while a device doesn't have the settings that the page shows. */
export function SettingsDelivery({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  return (
    <CommandStatus
      command={device.configure}
      pending={t('devices.settings-pending')}
      failed={t('devices.settings-failed')}
    />
  );
}
