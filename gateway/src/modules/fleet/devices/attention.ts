import { links } from '@portal/shared-contracts/routes';
import { and, eq, sql } from 'drizzle-orm';
import { countAndExamples, MAX_EXAMPLES, scopeHint, totalRows, words } from '../../../platform';
import type { AttentionSource } from '../../../platform';
import { customers, isMonitored, sites } from '../../customers';
import { hasUpgradeAvailable } from './firmware';
import { hasHealth } from './site-health';
import { devices } from './tables';

export const sitesDown: AttentionSource = {
  id: 'sites-down',
  tone: 'bad',
  link: links.sites({ health: 'offline' }),
  text: {
    one: words('site is down', '个站点离线'),
    many: words('sites are down', '个站点离线'),
  },
  find: (context) =>
    context.db
      .select({ name: sql<string>`${customers.name} || ' / ' || ${sites.name}`, total: totalRows })
      .from(sites)
      .innerJoin(customers, eq(customers.id, sites.customerId))
      .where(hasHealth(context, 'offline'))
      .orderBy(customers.name, sites.name)
      .limit(MAX_EXAMPLES)
      .then(countAndExamples),
};

export const upgradesAvailable: AttentionSource = {
  id: 'upgrades-available',
  tone: 'info',
  link: links.upgrades({ state: 'available' }),
  text: {
    one: words('bridge or NVR can be upgraded', '台网桥或 NVR 可升级'),
    many: words('bridges and NVRs can be upgraded', '台网桥或 NVR 可升级'),
  },
  find: async (context) => ({
    count: await context.db.$count(
      devices,
      and(
        scopeHint(devices, context.actor),
        hasUpgradeAvailable,
        isMonitored(context, devices.customerId),
      ),
    ),
  }),
};
