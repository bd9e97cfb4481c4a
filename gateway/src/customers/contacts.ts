import { eq } from 'drizzle-orm';
import { faultOf, only } from '../platform/database/queries';
import type { Context, DealerWork } from '../platform/http/context';
import { found, refusal } from '../platform/http/refusal';
import { words } from '../platform/wording';
import { lockCustomer, noteChange } from './records';
import type { CustomerRecord } from './records';
import { contacts } from './tables';

type ContactInput = Context<'PUT /cf/v1/dealer-management/contacts/{id}'>['body'];

const alreadyContact = refusal({
  status: 409,
  code: 'already_contact',
  field: 'email',
  wording: words(
    'This customer already has a contact with that email.',
    '该客户已有使用此邮箱的联系人。',
  ),
});

function explainConflict(error: unknown): never {
  throw faultOf(error).constraint === 'contacts_email' ? alreadyContact() : error;
}

const columnsOf = ({ job_title: jobTitle, ...rest }: ContactInput) => ({ ...rest, jobTitle });

async function lockCustomerOf(work: DealerWork, contactId: string): Promise<CustomerRecord> {
  const contact = found(await work.db.select().from(contacts).where(eq(contacts.id, contactId)));
  return lockCustomer(work, contact.customerId);
}

export async function addContact(
  work: DealerWork,
  customerId: string,
  input: ContactInput,
): Promise<string> {
  const customer = await lockCustomer(work, customerId);
  const contact = only(
    await work.db
      .insert(contacts)
      .values({ ...columnsOf(input), dealerId: customer.dealerId, customerId })
      .returning()
      .catch(explainConflict),
  );
  await noteChange(work, customer, 'contact.added', contact);
  return contact.id;
}

export async function changeContact(
  work: DealerWork,
  id: string,
  input: ContactInput,
): Promise<void> {
  const customer = await lockCustomerOf(work, id);
  const changed = await work.db
    .update(contacts)
    .set(columnsOf(input))
    .where(eq(contacts.id, id))
    .returning()
    .catch(explainConflict);
  await noteChange(work, customer, 'contact.changed', found(changed));
}

export async function deleteContact(work: DealerWork, id: string): Promise<void> {
  const customer = await lockCustomerOf(work, id);
  const deleted = await work.db.delete(contacts).where(eq(contacts.id, id)).returning();
  await noteChange(work, customer, 'contact.deleted', found(deleted));
}
