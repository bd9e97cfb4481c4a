import { INSTALLER_ACCESS_DAYS } from '@portal/shared-contracts/customers';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import {
  editedEmail,
  faultOf,
  isSameEmail,
  mergeEdit,
  only,
  refusal,
  unscoped,
} from '../../../platform';
import type { Db, DealerContext, RequestContext } from '../../../platform';
import { assignNewCustomers, endTemporarySessions } from '../../identity';
import { customerDiscarding, priorityChanged } from '../events';
import { contacts, customers, sites } from '../tables';
import { publishCustomers } from '../webhooks';
import { changeCustomer, lockCustomer, noteChange } from './records';

type Account = RequestContext<'POST /cf/v1/dealer-management/customers'>['body'];
type AccountEdit = RequestContext<'PUT /cf/v1/dealer-management/customers/{id}'>['body'];

const emailInUse = refusal({
  status: 409,
  code: 'email_in_use',
  field: 'email',
  wording: 'customer.email-in-use',
});
const emailFixed = refusal({
  status: 409,
  code: 'email_fixed',
  field: 'email',
  wording: 'customers:accounts.email-fixed',
});
const accountNumberInUse = refusal({
  status: 409,
  code: 'account_number_in_use',
  field: 'account_number',
  wording: 'customers:accounts.number-in-use',
});
export const notDiscardable = refusal({
  status: 409,
  code: 'not_discardable',
  wording: 'customers:accounts.not-discardable',
});

/** The unique index decides, since it alone sees every dealer and two requests at once. */
function explainConflict(error: unknown): never {
  const { constraint } = faultOf(error);
  if (constraint === 'customers_email_key') throw emailInUse();
  throw constraint === 'customers_account_number' ? accountNumberInUse() : error;
}

/** The index doesn't see that an email which was stored as pasted is the same as a clean one. */
async function requireFreeEmail(db: Db, email: string): Promise<void> {
  if (await unscoped(db, () => db.$count(customers, isSameEmail(customers.email, email))))
    throw emailInUse();
}

const columnsOf = ({
  contact_name: contactName,
  account_number: accountNumber,
  ...rest
}: Account) => ({ ...rest, contactName, accountNumber });

export const newInstallation = (now: Date) =>
  ({
    stage: 'installing',
    access: 'full',
    accessExpiresAt: new Date(now.getTime() + INSTALLER_ACCESS_DAYS * DAY_MS),
    createdAt: now,
  }) as const;

/** Returns the new customer's id, which is outside a technician's scope until the next request. */
export async function createCustomer(context: DealerContext, account: Account): Promise<string> {
  const { db, now, actor } = context;
  const { dealerId } = actor;
  await requireFreeEmail(db, account.email);

  const customer = only(
    await unscoped(db, () =>
      db
        .insert(customers)
        .values({
          ...columnsOf(account),
          dealerId,
          lang: account.lang ?? context.language,
          ...newInstallation(now),
        })
        .returning(),
    ).catch(explainConflict),
  );
  await assignNewCustomers(db, actor, [customer.id]);
  await noteChange(context, customer, 'customer.created');
  await publishCustomers(context, 'customer.created', [customer]);
  return customer.id;
}

export async function changeAccount(
  context: DealerContext,
  id: string,
  edit: AccountEdit,
): Promise<void> {
  const customer = await lockCustomer(context, id);
  const { contactName, accountNumber } = customer;
  const account = mergeEdit(
    { ...customer, contact_name: contactName, account_number: accountNumber },
    edit,
  );
  account.email = editedEmail(customer.email, account.email);
  if (account.email !== customer.email) {
    if (customer.stage !== 'installing') throw emailFixed();
    await requireFreeEmail(context.db, account.email);
  }
  await changeCustomer(context, customer, 'customer.changed', columnsOf(account)).catch(
    explainConflict,
  );
  if (account.priority && account.priority !== customer.priority)
    await priorityChanged.emit(context, { dealerId: customer.dealerId, customerId: id });
}

export async function discardCustomer(context: DealerContext, id: string): Promise<void> {
  const { db, now } = context;
  const customer = await lockCustomer(context, id);
  if (customer.stage !== 'installing') throw notDiscardable();
  await customerDiscarding.emit(context, { dealerId: customer.dealerId, customerId: id });

  await publishCustomers(context, 'customer.deleted', [customer]);
  await endTemporarySessions(db, id, now);
  await db.delete(contacts).where(eq(contacts.customerId, id));
  await db.delete(sites).where(eq(sites.customerId, id));
  await db.delete(customers).where(eq(customers.id, id));
  await noteChange(context, customer, 'customer.discarded');
}
