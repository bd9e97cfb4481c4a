import { randomUUID } from 'node:crypto';
import { cleanEmail, cleanLine } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import {
  editedEmail,
  faultOf,
  found,
  insertAll,
  mergeEdit,
  only,
  refusal,
} from '../../../platform';
import type { Db, DealerContext, RequestContext } from '../../../platform';
import { siteChanged, siteDeleting } from '../events';
import { contacts, siteManagers, sites } from '../tables';
import { isLiveSite } from './queries';
import { lockCustomer, noteChange } from './records';

type SiteEdit = RequestContext<'PUT /cf/v1/dealer-management/sites/{id}'>['body'];
type SiteInput = Omit<SiteEdit, 'original'>;
type SiteRecord = typeof sites.$inferSelect;

const nameTaken = refusal({
  status: 409,
  code: 'name_taken',
  field: 'name',
  wording: 'customers:sites.name-taken',
});
export const siteNotEmpty = refusal({
  status: 409,
  code: 'site_not_empty',
  wording: 'site.not-empty',
});

function explainConflict(error: unknown): never {
  throw faultOf(error).constraint === 'sites_name' ? nameTaken() : error;
}

/** The index doesn't see that a name which was stored as pasted is the same as a clean one. */
async function requireFreeName(
  db: Db,
  customerId: string,
  name: string,
  id?: string,
): Promise<void> {
  const existing = await db
    .select({ id: sites.id, name: sites.name })
    .from(sites)
    .where(and(eq(sites.customerId, customerId), isLiveSite));
  const isTwin = (site: { name: string }) =>
    cleanLine(site.name).toLowerCase() === name.toLowerCase();
  if (existing.some((site) => site.id !== id && isTwin(site))) throw nameTaken();
}

const managersOf = (db: Db, siteId: string) =>
  db
    .select({ name: contacts.name, email: contacts.email })
    .from(siteManagers)
    .innerJoin(contacts, eq(contacts.id, siteManagers.contactId))
    .where(eq(siteManagers.siteId, siteId));

/** A manager is a contact, found by email or else added. Whoever is dropped stays a contact. */
async function replaceManagers(
  db: Db,
  { id: siteId, dealerId, customerId }: SiteRecord,
  managers: NonNullable<SiteInput['managers']>,
): Promise<void> {
  const existing = await db.select().from(contacts).where(eq(contacts.customerId, customerId));
  const known = new Map(existing.map((contact) => [contact.email, contact]));
  const storedEmails = new Map(existing.map(({ email }) => [cleanEmail(email), email]));
  const names = managers.map(({ email, name }, index): [string, string] => [
    known.has(email)
      ? email
      : editedEmail(storedEmails.get(email), email, `managers.${index}.email`),
    name,
  ]);
  const people = [...new Map(names)].map(([email, name]) => ({
    id: known.get(email)?.id ?? randomUUID(),
    email,
    name,
  }));

  for (const { id, email, name } of people) {
    if (known.has(email) && known.get(email)?.name !== name)
      await db.update(contacts).set({ name }).where(eq(contacts.id, id));
  }
  await insertAll(
    db,
    contacts,
    people
      .filter(({ email }) => !known.has(email))
      .map((person) => ({ ...person, dealerId, customerId })),
  );
  await db.delete(siteManagers).where(eq(siteManagers.siteId, siteId));
  await insertAll(
    db,
    siteManagers,
    people.map(({ id }) => ({ dealerId, customerId, siteId, contactId: id })),
  );
}

async function lockSite(context: DealerContext, id: string) {
  const select = () =>
    context.db
      .select()
      .from(sites)
      .where(and(eq(sites.id, id), isLiveSite));
  const customer = await lockCustomer(context, found(await select()).customerId);
  return { customer, site: found(await select().for('update')) };
}

export async function addSite(
  context: DealerContext,
  customerId: string,
  { managers = [], ...fields }: SiteInput,
): Promise<string> {
  const { db, now } = context;
  const customer = await lockCustomer(context, customerId);
  await requireFreeName(db, customerId, fields.name);
  const site = only(
    await db
      .insert(sites)
      .values({ ...fields, dealerId: customer.dealerId, customerId, createdAt: now })
      .returning()
      .catch(explainConflict),
  );
  await replaceManagers(db, site, managers);
  await noteChange(context, customer, 'site.added', site);
  return site.id;
}

export async function changeSite(
  context: DealerContext,
  id: string,
  edit: SiteEdit,
): Promise<void> {
  const { customer, site } = await lockSite(context, id);
  const current = { ...site, managers: await managersOf(context.db, id) };
  const { managers, ...fields } = mergeEdit(current, edit);
  if (fields.name !== site.name) await requireFreeName(context.db, customer.id, fields.name, id);
  await context.db.update(sites).set(fields).where(eq(sites.id, id)).catch(explainConflict);
  if (managers) await replaceManagers(context.db, site, managers);
  await siteChanged.emit(context, { siteId: id });
  await noteChange(context, customer, 'site.changed', { id, name: fields.name });
}

export async function deleteSite(context: DealerContext, id: string): Promise<void> {
  const { db, now } = context;
  const { customer, site } = await lockSite(context, id);
  if (await db.$count(siteManagers, eq(siteManagers.siteId, id))) throw siteNotEmpty();
  await siteDeleting.emit(context, { siteId: id });
  await db.update(sites).set({ removedAt: now }).where(eq(sites.id, id));
  await noteChange(context, customer, 'site.deleted', site);
}
