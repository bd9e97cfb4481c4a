import { hasVideo, isServer } from '@portal/shared-contracts/devices';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { Columns, Gated, Stack } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { CameraLicenseSection } from '../../licenses/CameraLicenseSection';
import { UptimeSection } from '../../uptime/UptimeSection';
import { DetailsSection } from './DetailsSection';
import { FirmwareSection } from './FirmwareSection';
import { HealthSection } from './HealthSection';
import { PictureSection } from './PictureSection';
import { RecordSection } from './RecordSection';
import { SettingsDelivery } from './SettingsDelivery';
import { StorageSection } from './StorageSection';

/** What a customer's call is about comes first, and what is printed on the label last. */
export function Overview({ device }: { device: DeviceDetail }): ReactNode {
  const { id, kind, capabilities, picture, storage } = device;
  const isMonitored = device.access !== 'restricted';
  const hasPicture = hasVideo(kind) && (capabilities.includes('snapshot') || picture);

  return (
    <>
      <SettingsDelivery device={device} />
      {isMonitored && (
        <Columns minWidth={420}>
          {hasPicture && <PictureSection device={device} />}
          <Stack>
            <HealthSection device={device} />
            {storage && <StorageSection device={device} storage={storage} />}
          </Stack>
        </Columns>
      )}
      <UptimeSection device={device} />
      {isMonitored && isServer(kind) && capabilities.includes('upgrade') && (
        <FirmwareSection id={id} />
      )}
      {kind === 'camera' && (
        <Gated gate="licenses">
          <CameraLicenseSection id={id} />
        </Gated>
      )}
      <DetailsSection device={device} />
      <RecordSection device={device} />
    </>
  );
}
