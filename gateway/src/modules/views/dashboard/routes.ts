import type { Dashboard } from '@portal/shared-contracts/dashboard';
import { sharedRead } from '../../../platform';
import type { DealerContext, Feature } from '../../../platform';
import { needsAttention } from './attention';
import { countCustomers, countDevices, countSites, countUnread } from './counts';
import { healthByDay, sampleFleetHealth } from './fleet-health';

const readFigures = async (context: DealerContext): Promise<Omit<Dashboard, 'attention'>> => ({
  customers: await countCustomers(context),
  sites: await countSites(context),
  ...(await countDevices(context)),
  unread: await countUnread(context),
  health: await healthByDay(context),
});

export const dashboardFeature: Feature = {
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
