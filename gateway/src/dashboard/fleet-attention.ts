import { links } from '@portal/shared-contracts/routes';
import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isMonitored } from '../customers/access';
import { isWaitingFor } from '../customers/customer-list';
import { hasHealth } from '../customers/fleet';
import { customers, sites } from '../customers/tables';
import { hasUpgradeAvailable } from '../devices/firmware';
import { devices } from '../devices/tables';
import { scopeHint } from '../platform/database/scope';
import type { DealerWork } from '../platform/http/context';
import { words } from '../platform/wording';
import { MAX_EXAMPLES } from './attention-source';
import type { AttentionSource } from './attention-source';

/** Counts every matching row, however few the limit lets through. */
const total = sql<number>`(count(*) over ())::int`;

const summarize = (rows: { name: string; total: number }[]) => ({
  count: rows[0]?.total ?? 0,
  examples: rows.map(({ name }) => name),
});

const findCustomers = ({ db, actor }: DealerWork, condition: SQL) =>
  db
    .select({ name: customers.name, total })
    .from(customers)
    .where(and(scopeHint(customers, actor), condition))
    .orderBy(customers.createdAt)
    .limit(MAX_EXAMPLES)
    .then(summarize);

export const sitesDown: AttentionSource = {
  id: 'sites-down',
  tone: 'bad',
  link: links.sites({ health: 'offline' }),
  text: {
    one: words('site is down', '个站点离线'),
    many: words('sites are down', '个站点离线'),
  },
  find: (work) =>
    work.db
      .select({ name: sql<string>`${customers.name} || ' / ' || ${sites.name}`, total })
      .from(sites)
      .innerJoin(customers, eq(customers.id, sites.customerId))
      .where(hasHealth(work, 'offline'))
      .orderBy(customers.name, sites.name)
      .limit(MAX_EXAMPLES)
      .then(summarize),
};

export const stalledInvitations: AttentionSource = {
  id: 'stalled-invitations',
  tone: 'warn',
  link: links.customers({ waiting: 'stalled_invitation' }),
  text: {
    one: words('invitation expired unanswered', '份邀请已过期且未被接受'),
    many: words('invitations expired unanswered', '份邀请已过期且未被接受'),
  },
  find: (work) => findCustomers(work, isWaitingFor('stalled_invitation', work.now)),
};

export const upgradesAvailable: AttentionSource = {
  id: 'upgrades-available',
  tone: 'info',
  link: links.upgrades({ state: 'available' }),
  text: {
    one: words('bridge or NVR can be upgraded', '台网桥或 NVR 可升级'),
    many: words('bridges and NVRs can be upgraded', '台网桥或 NVR 可升级'),
  },
  find: async (work) => ({
    count: await work.db.$count(
      devices,
      and(
        scopeHint(devices, work.actor),
        hasUpgradeAvailable,
        isMonitored(work, devices.customerId),
      ),
    ),
  }),
};

export const unfinishedInstallations: AttentionSource = {
  id: 'unfinished-installations',
  tone: 'info',
  link: links.customers({ stage: 'installing' }),
  text: {
    one: words('installation is unfinished', '项安装尚未完成'),
    many: words('installations are unfinished', '项安装尚未完成'),
  },
  find: (work) => findCustomers(work, eq(customers.stage, 'installing')),
};
