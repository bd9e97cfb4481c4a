import { customerLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { and, eq, sql } from 'drizzle-orm';
import { countAndExamples, MAX_EXAMPLES, scopeHint, sortKey, totalRows } from '../../../platform';
import type { AttentionSource } from '../../../platform';
import { customers, isMonitored, sites } from '../../customers';
import { hasUpgradeAvailable } from './firmware';
import { hasHealth } from './site-health';
import { devices } from './tables';

export const sitesDown: AttentionSource = {
  id: 'sites-down',
  tone: 'bad',
  link: customerLinks.sites({ health: 'offline' }),
  gate: 'devices',
  text: 'fleet:attention.sites-down',
  find: (context) =>
    context.db
      .select({ name: sql<string>`${customers.name} || ' / ' || ${sites.name}`, total: totalRows })
      .from(sites)
      .innerJoin(customers, eq(customers.id, sites.customerId))
      .where(hasHealth(context, 'offline'))
      .orderBy(sortKey(customers.name), sortKey(sites.name))
      .limit(MAX_EXAMPLES)
      .then(countAndExamples),
};

export const upgradesAvailable: AttentionSource = {
  id: 'upgrades-available',
  tone: 'info',
  link: deviceLinks.upgrades({ state: 'available' }),
  gate: 'devices',
  text: 'fleet:attention.upgrades-available',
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
