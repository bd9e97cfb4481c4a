import type { DeviceDetail } from '@portal/shared-contracts/devices';
import type { ReactNode } from 'react';
import { DeviceList } from '../DeviceList';
import { useT } from '../locales';

export default function ConnectedDevices({ device }: { device: DeviceDetail }): ReactNode {
  return (
    <DeviceList
      parentId={device.id}
      kinds={['camera', 'encoder', 'iot']}
      emptyHint={useT()('devices.empty-all')}
    />
  );
}
