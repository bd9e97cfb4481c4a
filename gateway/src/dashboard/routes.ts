import type { Domain } from '../platform/services';
import { needsAttention } from './attention';
import { countCustomers, countDevices, countSites, countUnread } from './counts';
import { healthByDay, sampleFleetHealth } from './fleet-health';

export const dashboardDomain: Domain = {
  tasks: [sampleFleetHealth],

  routes(router) {
    router.handle('GET /cf/v1/dealer-management/dashboard', async (context) => ({
      customers: await countCustomers(context),
      sites: await countSites(context),
      ...(await countDevices(context)),
      unread: await countUnread(context),
      attention: await needsAttention(context),
      health: await healthByDay(context),
    }));
  },
};
