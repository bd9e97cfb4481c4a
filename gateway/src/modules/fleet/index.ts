// Owns devices: their inventory, reports, commands and site agents.
import { addCatalogue } from '../../platform';
import { agentsFeature } from './agents/routes';
import { deviceApiFeature } from './device-api/routes';
import { devicesFeature } from './devices/routes';
import { importsFeature } from './imports/routes';
import * as locales from './locales';

declare module '../../platform' {
  interface Catalogues {
    fleet: typeof locales;
  }
}
addCatalogue('fleet', locales);

export const fleetFeatures = [devicesFeature, deviceApiFeature, importsFeature, agentsFeature];

export { admitDevice } from './device-api/intake';
export { listeningSince } from './device-api/listening';
export { isOpen } from './devices/commands';
export { byName, isInService, loadDevices } from './devices/device-rows';
export { deviceMatches, idsOfDevices } from './devices/device-search';
export { hasEverReported, reconnectedAt, unitAt } from './devices/placement-history';
export { hasStoppedWriting, isNotRecording } from './devices/recording';
export { hasHealth, siteStates } from './devices/site-health';
export { deviceCommands, devices, deviceTallies, pastPlacements } from './devices/tables';
export type { DeviceRow } from './devices/tables';
export { becomingThirdParty, devicesDeleting, deviceReconnected, devicesMoved } from './events';
