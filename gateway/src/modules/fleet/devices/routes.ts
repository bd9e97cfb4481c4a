import { attentionSources, handleList, searchSources } from '../../../platform';
import type { Feature } from '../../../platform';
import { sitesDown, upgradesAvailable } from './attention';
import {
  formatStorage,
  readSnapshot,
  sendCommand,
  setPictureCheck,
  startUpgrades,
} from './command-requests';
import { followCustomerChanges } from './customer-changes';
import { readDevice } from './device-detail';
import { deviceList } from './device-list';
import { eventList } from './event-list';
import { publishFirmware } from './firmware';
import {
  addDevice,
  editDevice,
  editRecord,
  moveDevice,
  removeDevice,
  replaceDevice,
  replaceToken,
} from './inventory';
import { pruneDeviceEvents } from './prune-events';
import { deviceSearch } from './search';
import { serverList } from './server-list';

const DEVICE = '/cf/v1/dealer-management/devices/{id}';

export const devicesFeature: Feature = {
  tasks: [pruneDeviceEvents],

  register() {
    attentionSources.add(sitesDown, upgradesAvailable);
    searchSources.add(deviceSearch);
    followCustomerChanges();
  },

  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/devices', deviceList);
    handleList(router, 'GET /cf/v1/dealer-management/device_events', eventList);
    handleList(router, 'GET /cf/v1/dealer-management/servers', serverList);

    router.handle(`GET ${DEVICE}`, (context) => readDevice(context.params.id, context));
    router.handle('POST /cf/v1/dealer-management/customers/{id}/devices', addDevice);
    router.handle(`PUT ${DEVICE}`, editDevice);
    router.handle(`PUT ${DEVICE}/record`, async (context) => {
      await editRecord(context);
      return readDevice(context.params.id, context);
    });
    router.handle(`POST ${DEVICE}/move`, moveDevice);
    router.handle(`POST ${DEVICE}/replace`, replaceDevice);
    router.handle(`DELETE ${DEVICE}`, removeDevice);
    router.handle(`POST ${DEVICE}/token`, replaceToken);

    router.handle(`POST ${DEVICE}/format`, formatStorage);
    for (const type of ['snapshot', 'restart', 'accept_view'] as const)
      router.handle(`POST ${DEVICE}/${type}`, (context) =>
        sendCommand(context, context.params.id, type),
      );
    router.handle(`PUT ${DEVICE}/picture_check`, setPictureCheck);
    router.handle(`GET ${DEVICE}/snapshot`, readSnapshot);
    router.handle('POST /cf/v1/dealer-management/upgrades', startUpgrades);

    router.handle('PUT /platform/v1/firmware', async ({ db, body }) => {
      const { oldest_upgradable: oldestUpgradable, ...image } = body;
      await publishFirmware(db, { ...image, oldestUpgradable });
      return {};
    });
  },
};
