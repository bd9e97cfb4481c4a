import { INSTALLER_ACCESS_DAYS } from '@portal/shared-contracts/customers';
import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import type { CustomerRecord } from '../../modules/customers/accounts/records';
import { contacts, customers, siteManagers, sites } from '../../modules/customers/tables';
import { users } from '../../modules/identity/profile/tables';
import { activity } from '../../platform/activity/tables';
import { insertAll } from '../../platform/database/queries';
import { demoId } from '../random';
import type { DemoContext, DemoStep } from '../step';
import { FIRST_NAMES, LAST_NAMES } from './names';

const after = (moment: Date, milliseconds: number): Date =>
  new Date(moment.getTime() + milliseconds);

function milestones({ stage, createdAt }: CustomerRecord): Partial<CustomerRecord> {
  const invitedAt = after(createdAt, 3 * HOUR_MS);
  if (stage === 'complete') return { invitedAt, activatedAt: after(createdAt, DAY_MS) };
  return {
    accessExpiresAt: after(createdAt, INSTALLER_ACCESS_DAYS * DAY_MS),
    ...(stage === 'installing' ? { installStep: 'cameras' } : { installStep: 'review', invitedAt }),
  };
}

/** One customer for each state that the others don't show. */
const specialCases = ({ daysAgo }: DemoContext): Record<string, Partial<CustomerRecord>> => ({
  'Summit Parking': { invitedAt: daysAgo(0.2) },
  'Sierra Lumber Supply': { accessRequestedAt: daysAgo(0.1) },
  'Tidewater Logistics': { accessExpiresAt: daysAgo(3) },
  'Union Square Optical': { accessExpiresAt: daysAgo(-6.5) },
});

function historyOf(
  customer: CustomerRecord,
  installer: typeof users.$inferSelect,
): (typeof activity.$inferInsert)[] {
  const { id, dealerId, name, contactName, monitoringConsent } = customer;
  const about = { dealerId, customerId: id, targetId: id, targetName: name };
  const byDealer = {
    authorKind: 'user',
    authorId: installer.id,
    authorName: `${installer.firstName} ${installer.lastName}`,
  } as const;
  const byCustomer = { authorKind: 'customer', authorName: contactName } as const;
  const activation = monitoringConsent ? 'customer.activated' : 'customer.activated-restricted';
  const events = [
    [customer.createdAt, 'customer.created', byDealer],
    [customer.invitedAt, 'customer.invited', byDealer],
    [customer.activatedAt, activation, byCustomer],
    [customer.accessRequestedAt, 'access.requested', byDealer],
  ] as const;
  return events.flatMap(([at, action, author]) => (at ? { ...about, ...author, at, action } : []));
}

async function seedManagers({ db, random }: DemoContext): Promise<void> {
  const rows = await db
    .select({ site: sites, email: customers.email })
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(eq(customers.stage, 'complete'))
    .orderBy(sites.id);
  const managers = rows.map(({ site: { id: siteId, dealerId, customerId }, email }, index) => {
    const [first, last] = [random.pick(FIRST_NAMES), random.pick(LAST_NAMES)];
    const id = demoId(`manager ${siteId}`);
    return {
      contact: {
        id,
        dealerId,
        customerId,
        name: `${first} ${last}`,
        jobTitle: random.pick(['Site manager', 'Facilities', 'Operations']),
        email: email.replace(/^[^@]+/, `${first}.${last}${index}`.toLowerCase()),
        phone: `41555501${random.between(10, 99)}`,
      },
      role: { dealerId, customerId, siteId, contactId: id },
    };
  });
  await insertAll(
    db,
    contacts,
    managers.map(({ contact }) => contact),
  );
  await insertAll(
    db,
    siteManagers,
    managers.map(({ role }) => role),
  );
}

export const demoCustomerDetails: DemoStep = {
  name: 'customer-details',
  async run(context) {
    const { db } = context;
    const admins = await db.select().from(users).where(eq(users.username, 'admin'));
    const history: (typeof activity.$inferInsert)[] = [];

    for (const customer of await db.select().from(customers)) {
      const installer = admins.find(({ dealerId }) => dealerId === customer.dealerId);
      if (!installer || customer.id !== demoId(customer.name)) continue;
      const changes = { ...milestones(customer), ...specialCases(context)[customer.name] };
      await db.update(customers).set(changes).where(eq(customers.id, customer.id));
      history.push(...historyOf({ ...customer, ...changes }, installer));
    }
    await insertAll(db, activity, history);
    await seedManagers(context);
  },
};
