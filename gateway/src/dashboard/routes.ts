import type { Dashboard } from '@portal/shared-contracts/dashboard';
import type { DealerWork } from '../platform/http/context';
import { sharedRead } from '../platform/lists/shared-read';
import type { Domain } from '../platform/services';
import { needsAttention } from './attention';
import { countCustomers, countDevices, countSites, countUnread } from './counts';
import { healthByDay, sampleFleetHealth } from './fleet-health';

const readFigures = async (work: DealerWork): Promise<Omit<Dashboard, 'attention'>> => ({
  customers: await countCustomers(work),
  sites: await countSites(work),
  ...(await countDevices(work)),
  unread: await countUnread(work),
  health: await healthByDay(work),
});

export const dashboardDomain: Domain = {
  tasks: [sampleFleetHealth],

  routes(router) {
    const share = sharedRead<Dashboard>();
    router.handleInSteps('GET /cf/v1/dealer-management/dashboard', ({ transaction, ...context }) =>
      share(context, async () => {
        const [figures, attention] = await Promise.all([
          transaction((db) => readFigures({ ...context, db })),
          transaction((db) => needsAttention({ ...context, db })),
        ]);
        return { ...figures, attention };
      }),
    );
  },
};
