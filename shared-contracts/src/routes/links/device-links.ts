import type { DeviceFilter, UpgradeState } from '../../devices';
import { segment, withQuery } from './address';

export const deviceLinks = {
  devices: (filter: DeviceFilter & { q?: string } = {}) => withQuery('/customers/devices', filter),
  upgrades: (filter: { state?: UpgradeState } = {}) =>
    withQuery('/customers/devices/upgrades', filter),
  device: (id: string) => `/customers/devices/device/${segment(id)}`,
  camera: (id: string) => `/customers/devices/cameras/${segment(id)}`,
  edge: (id: string) => `/customers/devices/edges/${segment(id)}`,
};
