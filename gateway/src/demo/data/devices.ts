import type { DeviceKind } from '@portal/shared-contracts/customers';
import type { sites } from '../../modules/customers/tables';
import type { devices } from '../../modules/fleet/devices/tables';
import { demoId } from '../random';
import type { DemoContext } from '../step';
import { CAMERA_SPOTS } from './names';

type NewDevice = typeof devices.$inferInsert;

const MODELS: Record<DeviceKind, { prefix: string; names: string[] }> = {
  camera: { prefix: 'KC', names: ['Dome D4', 'Bullet B5', 'Turret T4', 'Fisheye F12'] },
  bridge: { prefix: 'KB', names: ['Bridge 16', 'Bridge 64'] },
  nvr: { prefix: 'KN', names: ['Recorder R32'] },
  encoder: { prefix: 'KE', names: ['Encoder E4'] },
  iot: { prefix: 'KS', names: ['Door Sensor S1'] },
};
const FIRMWARE = ['4.2.1', '4.2.1', '4.2.1', '4.1.6'];

/** A bridge or an NVR, its cameras, and now and then an encoder or a sensor. */
export function equipSite(
  { random, now, daysAgo }: DemoContext,
  site: typeof sites.$inferSelect,
  siteIndex: number,
): NewDevice[] {
  const isSiteDown = siteIndex % 41 === 12;
  const outageBegan = daysAgo(random.between(1, 9) / 24);

  function device(kind: DeviceKind, name: string, parentId?: string): NewDevice {
    const id = demoId(`${site.id} ${name}`);
    const digits = id.replaceAll('-', '').toUpperCase();
    const thirdParty = kind === 'camera' && random.chance(0.15);
    const online = !isSiteDown && (!parentId || random.chance(0.985));
    const lastSeenIfDown = isSiteDown ? outageBegan : daysAgo(random.between(20, 3000) / 1440);
    return {
      id,
      dealerId: site.dealerId,
      customerId: site.customerId,
      siteId: site.id,
      parentId,
      kind,
      name,
      serial: `${thirdParty ? 'OV' : MODELS[kind].prefix}-${digits.slice(0, 8)}`,
      // 02 marks a locally administered address, which no real device has.
      mac: `02${digits.slice(-10)}`.replace(/(..)(?=.)/g, '$1:'),
      manufacturer: thirdParty ? 'Optivue' : 'Kestrel',
      model: thirdParty ? 'OV-220' : random.pick(MODELS[kind].names),
      firmware: random.pick(FIRMWARE),
      thirdParty,
      online,
      lastSeenAt: online ? now : lastSeenIfDown,
      createdAt: site.createdAt,
    };
  }

  const hub = siteIndex % 5 === 4 ? device('nvr', 'Recorder') : device('bridge', 'Rack bridge');
  const cameras = Array.from({ length: random.between(7, 26) }, (_, index) => {
    const round = Math.floor(index / CAMERA_SPOTS.length);
    return device(
      'camera',
      `${CAMERA_SPOTS[index % CAMERA_SPOTS.length]}${round > 0 ? ` ${round + 1}` : ''}`,
      hub.id,
    );
  });
  return [
    hub,
    ...cameras,
    ...(random.chance(0.12) ? [device('encoder', 'Analog encoder', hub.id)] : []),
    ...(random.chance(0.3) ? [device('iot', 'Door sensor', hub.id)] : []),
  ];
}
