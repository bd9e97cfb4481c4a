import { DAY_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import { demoSiteAgent } from '../agents/demo';
import { demoAlerts } from '../alerts/demo';
import { demoFleet } from '../customers/demo';
import { demoCustomerDetails } from '../customers/demo-details';
import { demoFleetHealth } from '../dashboard/demo';
import { demoDeviceState } from '../devices/demo-state';
import { demoDeals } from '../deals/demo';
import { demoResources } from '../discover/demo';
import { demoLicenseRequests } from '../license-requests/demo';
import { demoLicenses } from '../licenses/demo';
import { demoMaintenance } from '../maintenance/demo';
import type { Work } from '../platform/http/context';
import { demoAccounts } from '../profile/demo';
import { demoEmptyDealer } from '../profile/demo-new-dealers';
import { demoPlans } from '../revenue/demo';
import { demoRevenue } from '../revenue/demo-history';
import { demoNewcomer } from '../revenue/demo-newcomer';
import { demoMasterKeys } from '../signup/master-keys';
import { demoIncidents } from '../status/demo';
import { demoTeam } from '../team/demo';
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

  demoDeviceState,

  demoAlerts,
  demoMaintenance,

  demoLicenses,
  demoLicenseRequests,
  demoResources,
  demoDeals,

  demoPlans,
  demoRevenue,
  demoNewcomer,
  demoEmptyDealer,

  demoSiteAgent,
];

export async function seedDemo(work: Work): Promise<void> {
  const daysAgo = (days: number): Date => new Date(work.now.getTime() - days * DAY_MS);

  await work.db.transaction(async (db) => {
    for (const { name, run } of STEPS) {
      const claimed = await db.execute(
        sql`insert into demo_steps values (${name}) on conflict do nothing returning name`,
      );
      if (claimed.rows.length > 0) await run({ ...work, db, daysAgo, random: new Random(name) });
    }
  });
  // PGlite has no autovacuum, and without statistics its plans are poor.
  await work.db.execute(sql`analyze`);
}
