import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { isInService } from '../devices/device-rows';
import { devices } from '../devices/tables';
import { realignTerms } from '../licenses/realign';
import type { Db } from '../platform/database/connect';
import { faultOf, insertAll, only } from '../platform/database/queries';
import type { Context, DealerWork } from '../platform/http/context';
import { found, refusal } from '../platform/http/refusal';
import { words } from '../platform/wording';
import { isLiveSite } from './fleet';
import { lockCustomer, noteChange } from './records';
import { contacts, siteManagers, sites } from './tables';

type SiteInput = Context<'PUT /cf/v1/dealer-management/sites/{id}'>['body'];
type SiteRecord = typeof sites.$inferSelect;

const nameTaken = refusal({
  status: 409,
  code: 'name_taken',
  field: 'name',
  wording: words('This customer already has a site with that name.', '该客户已有同名站点。'),
});
const notEmpty = refusal({ status: 409, code: 'site_not_empty', wording: 'site.not-empty' });

function explainConflict(error: unknown): never {
  throw faultOf(error).constraint === 'sites_name' ? nameTaken() : error;
}

/** A manager is a contact, found by email or else added. Whoever is dropped stays a contact. */
async function replaceManagers(
  db: Db,
  { id: siteId, dealerId, customerId }: SiteRecord,
  managers: NonNullable<SiteInput['managers']>,
): Promise<void> {
  const existing = await db.select().from(contacts).where(eq(contacts.customerId, customerId));
  const known = new Map(existing.map((contact) => [contact.email, contact]));
  const people = [...new Map(managers.map(({ email, name }) => [email, name]))].map(
    ([email, name]) => ({ id: known.get(email)?.id ?? randomUUID(), email, name }),
  );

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

async function lockSite(work: DealerWork, id: string) {
  const select = () =>
    work.db
      .select()
      .from(sites)
      .where(and(eq(sites.id, id), isLiveSite));
  const customer = await lockCustomer(work, found(await select()).customerId);
  return { customer, site: found(await select().for('update')) };
}

export async function addSite(
  work: DealerWork,
  customerId: string,
  { managers = [], ...fields }: SiteInput,
): Promise<string> {
  const { db, now } = work;
  const customer = await lockCustomer(work, customerId);
  const site = only(
    await db
      .insert(sites)
      .values({ ...fields, dealerId: customer.dealerId, customerId, createdAt: now })
      .returning()
      .catch(explainConflict),
  );
  await replaceManagers(db, site, managers);
  await noteChange(work, customer, 'site.added', site);
  return site.id;
}

export async function changeSite(
  work: DealerWork,
  id: string,
  { managers, ...fields }: SiteInput,
): Promise<void> {
  const { customer, site } = await lockSite(work, id);
  await work.db.update(sites).set(fields).where(eq(sites.id, id)).catch(explainConflict);
  if (managers) await replaceManagers(work.db, site, managers);
  await realignTerms(work, id);
  await noteChange(work, customer, 'site.changed', { id, name: fields.name });
}

export async function deleteSite(work: DealerWork, id: string): Promise<void> {
  const { db, now } = work;
  const { customer, site } = await lockSite(work, id);
  const remaining =
    (await db.$count(devices, and(eq(devices.siteId, id), isInService))) +
    (await db.$count(siteManagers, eq(siteManagers.siteId, id)));
  if (remaining > 0) throw notEmpty();
  await db.update(sites).set({ removedAt: now }).where(eq(sites.id, id));
  await noteChange(work, customer, 'site.deleted', site);
}
