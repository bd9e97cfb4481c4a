import { and, ne, sql } from 'drizzle-orm';
import { insertInBulk, scopeHint, unscoped, updateInBulk } from '../../../platform';
import type { DealerContext, OnRowsWritten } from '../../../platform';
import { siteChanged } from '../events';
import { contacts, customers, siteManagers, sites } from '../tables';
import { publishCustomers } from '../webhooks';
import { newInstallation } from './accounts';

// For an import, which has checked its rows, and logs and announces itself as a whole.

interface Changes<Row> {
  added: (Partial<Row> & { id: string })[];
  changed: (Partial<Row> & { id: string })[];
}

interface Imported {
  customers: Changes<typeof customers.$inferSelect>;
  contacts: Changes<typeof contacts.$inferSelect>;
  sites: Changes<typeof sites.$inferSelect>;
  managers: Omit<typeof siteManagers.$inferSelect, 'dealerId'>[];
}

/** Keeps people's changes out. A weaker lock than `lockCustomer`, so that devices can still report. */
export async function lockAllCustomers({ db, actor }: DealerContext): Promise<void> {
  await db
    .select({ id: customers.id })
    .from(customers)
    .where(scopeHint(customers, actor))
    .orderBy(customers.id)
    .for('no key update');
}

export async function emailsOfOtherDealers(
  { db, actor }: DealerContext,
  emails: string[],
): Promise<string[]> {
  if (emails.length === 0) return [];
  const taken = await unscoped(db, () =>
    db
      .select({ email: sql<string>`clean_email(${customers.email})` })
      .from(customers)
      .where(
        and(
          sql`clean_email(${customers.email}) = any(${sql.param(emails)}::text[])`,
          ne(customers.dealerId, actor.dealerId),
        ),
      ),
  );
  return taken.map(({ email }) => email);
}

export async function storeImported(
  context: DealerContext,
  imported: Imported,
  onWritten: OnRowsWritten,
): Promise<void> {
  const { db, now, actor } = context;
  const { dealerId } = actor;
  const withDealer = <Row>(row: Row) => ({ ...row, dealerId });
  // Nothing is left to install, and nothing is mailed until the dealer sends the invitations.
  const readyToInvite = { ...newInstallation(now), installStep: 'review', notes: '' } as const;
  const newCustomers = imported.customers.added.map((row) =>
    withDealer({ ...readyToInvite, ...row }),
  );
  const newSites = imported.sites.added.map((row) =>
    withDealer({ notes: '', ...row, createdAt: now }),
  );

  await updateInBulk(db, customers, imported.customers.changed, onWritten);
  await insertInBulk(db, customers, newCustomers, onWritten);
  await updateInBulk(db, contacts, imported.contacts.changed, onWritten);
  await insertInBulk(db, contacts, imported.contacts.added.map(withDealer), onWritten);
  await updateInBulk(db, sites, imported.sites.changed, onWritten);
  await insertInBulk(db, sites, newSites, onWritten);
  await insertInBulk(db, siteManagers, imported.managers.map(withDealer), onWritten);
  await publishCustomers(context, 'customer.created', newCustomers);
  await publishCustomers(context, 'customer.updated', imported.customers.changed.map(withDealer));
  for (const { id, timezone } of imported.sites.changed)
    if (timezone) await siteChanged.emit(context, { siteId: id });
}
