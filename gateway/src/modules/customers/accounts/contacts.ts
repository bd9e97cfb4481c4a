import { and, eq } from 'drizzle-orm';
import { editedEmail, found, isSameEmail, mergeEdit, only, refusal } from '../../../platform';
import type { Db, DealerContext, RequestContext } from '../../../platform';
import { contacts } from '../tables';
import { lockCustomer, noteChange } from './records';
import type { CustomerRecord } from './records';

type ContactEdit = RequestContext<'PUT /cf/v1/dealer-management/contacts/{id}'>['body'];
type ContactInput = Omit<ContactEdit, 'original'>;

const alreadyContact = refusal({
  status: 409,
  code: 'already_contact',
  field: 'email',
  wording: 'customers:contacts.already-contact',
});

/** The caller holds the customer's lock. */
async function requireNewEmail(db: Db, customerId: string, email: string): Promise<void> {
  const isTwin = and(eq(contacts.customerId, customerId), isSameEmail(contacts.email, email));
  if (await db.$count(contacts, isTwin)) throw alreadyContact();
}

const columnsOf = ({ job_title: jobTitle, ...rest }: ContactInput) => ({ ...rest, jobTitle });

const readContact = async ({ db }: DealerContext, id: string) =>
  found(await db.select().from(contacts).where(eq(contacts.id, id)));

async function lockCustomerOf(context: DealerContext, contactId: string): Promise<CustomerRecord> {
  const contact = await readContact(context, contactId);
  return lockCustomer(context, contact.customerId);
}

export async function addContact(
  context: DealerContext,
  customerId: string,
  input: ContactInput,
): Promise<string> {
  const customer = await lockCustomer(context, customerId);
  await requireNewEmail(context.db, customerId, input.email);
  const contact = only(
    await context.db
      .insert(contacts)
      .values({ ...columnsOf(input), dealerId: customer.dealerId, customerId })
      .returning(),
  );
  await noteChange(context, customer, 'contact.added', contact);
  return contact.id;
}

export async function changeContact(
  context: DealerContext,
  id: string,
  edit: ContactEdit,
): Promise<void> {
  const customer = await lockCustomerOf(context, id);
  // Read under the lock, so that it holds whatever a simultaneous edit saved.
  const contact = await readContact(context, id);
  const input = mergeEdit({ ...contact, job_title: contact.jobTitle }, edit);
  input.email = editedEmail(contact.email, input.email);
  if (input.email !== contact.email) await requireNewEmail(context.db, customer.id, input.email);
  const changed = await context.db
    .update(contacts)
    .set(columnsOf(input))
    .where(eq(contacts.id, id))
    .returning();
  await noteChange(context, customer, 'contact.changed', found(changed));
}

export async function deleteContact(context: DealerContext, id: string): Promise<void> {
  const customer = await lockCustomerOf(context, id);
  const deleted = await context.db.delete(contacts).where(eq(contacts.id, id)).returning();
  await noteChange(context, customer, 'contact.deleted', found(deleted));
}
