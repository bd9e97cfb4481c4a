import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { Alert } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { isUnderWay } from '../parts';

/** Says so while a device doesn't have the settings that the page shows. */
export function SettingsDelivery({ device: { configure } }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  if (isUnderWay(configure))
    return <Alert type="info" showIcon title={t('devices.settings-pending')} />;
  if (configure?.state !== 'failed') return null;
  return (
    <Alert
      type="error"
      showIcon
      title={t('devices.settings-failed')}
      description={configure.error}
    />
  );
}
