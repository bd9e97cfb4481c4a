import { DAY_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import type { Context } from '../platform/http/context';
import { demoAccounts } from './data/accounts';
import { demoSiteAgent } from './data/agents';
import { demoAlertRules } from './data/alert-rules';
import { demoAlerts } from './data/alerts';
import { demoApiKeys } from './data/api-keys';
import { demoCustomerDetails } from './data/customer-details';
import { demoFleet } from './data/customers';
import { demoFleetHealth } from './data/dashboard';
import { demoDealerRecords } from './data/dealer-records';
import { demoDeals } from './data/deals';
import { demoDeviceState } from './data/device-state';
import { demoResources } from './data/discover';
import { demoChannels, demoWebhooks } from './data/integrations';
import { demoLicenseRequests } from './data/license-requests';
import { demoLicenses } from './data/licenses';
import { demoMaintenance } from './data/maintenance';
import { demoMasterKeys } from './data/master-keys';
import { demoEmptyDealer } from './data/new-dealers';
import { demoPlans } from './data/plans';
import { demoQuotes } from './data/quotes';
import { demoRevenue } from './data/revenue-history';
import { demoMargins } from './data/revenue-margins';
import { demoNewcomer } from './data/revenue-newcomer';
import { demoSecurity } from './data/security';
import { demoSeverity } from './data/severity';
import { demoSpelledNames } from './data/spelled-names';
import { demoIncidents } from './data/status';
import { demoTeam } from './data/team';
import { demoWorkOrders } from './data/work-orders';
import { Random } from './random';
import type { DemoStep } from './step';

const STEPS: readonly DemoStep[] = [
  demoAccounts,
  demoMasterKeys,
  demoIncidents,

  demoFleet,
  demoCustomerDetails,
  demoFleetHealth,
  demoTeam,
  demoApiKeys,
  demoChannels,

  demoDeviceState,
  demoDealerRecords,
  demoSpelledNames,

  demoAlerts,
  demoMaintenance,

  demoLicenses,
  demoLicenseRequests,
  demoQuotes,
  demoResources,
  demoDeals,

  demoPlans,
  demoRevenue,
  demoMargins,
  demoNewcomer,
  demoEmptyDealer,
  demoWebhooks,

  demoSiteAgent,
  demoWorkOrders,
  demoSeverity,
  demoAlertRules,
  demoSecurity,
];

export async function seedDemo(context: Context): Promise<void> {
  const daysAgo = (days: number): Date => new Date(context.now.getTime() - days * DAY_MS);

  await context.db.transaction(async (db) => {
    for (const { name, run } of STEPS) {
      const claimed = await db.execute(
        sql`insert into demo_steps values (${name}) on conflict do nothing returning name`,
      );
      if (claimed.rows.length > 0) await run({ ...context, db, daysAgo, random: new Random(name) });
    }
  });
  // PGlite has no autovacuum, and without statistics its plans are poor.
  await context.db.execute(sql`analyze`);
}
