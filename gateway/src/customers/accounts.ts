import { INSTALLER_ACCESS_DAYS } from '@portal/shared-contracts/customers';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { endTemporarySessions } from '../access/temporary-sessions';
import { devices } from '../devices/tables';
import { announce } from '../live/announce';
import { faultOf, only } from '../platform/database/queries';
import { unscoped } from '../platform/database/scope';
import type { Context, DealerWork } from '../platform/http/context';
import { refusal } from '../platform/http/refusal';
import { words } from '../platform/wording';
import { technicianCustomers } from '../profile/tables';
import { changeCustomer, lockCustomer, noteChange } from './records';
import { contacts, customers, sites } from './tables';

type Account = Context<'POST /cf/v1/dealer-management/customers'>['body'];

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
  wording: words(
    "The customer's email can't be changed after the invitation has been sent.",
    '邀请发出后，无法更改客户邮箱。',
  ),
});
const insideCustomer = refusal({
  status: 403,
  code: 'inside_customer',
  wording: words(
    'This tab is inside one customer. Leave that customer before you add another.',
    '此标签页当前位于某个客户的账户内。请先退出该客户，再添加其他客户。',
  ),
});
const notDiscardable = refusal({
  status: 409,
  code: 'not_discardable',
  wording: words(
    'Only an installation in progress that has never had a device can be discarded.',
    '只能放弃尚在进行中且从未添加过设备的安装。',
  ),
});

/** The unique index decides, since it alone sees every dealer and two requests at once. */
function explainConflict(error: unknown): never {
  throw faultOf(error).constraint === 'customers_email_key' ? emailInUse() : error;
}

const columnsOf = ({ contact_name: contactName, ...rest }: Account) => ({ ...rest, contactName });

/** Returns the new customer's id, which is outside a technician's scope until the next request. */
export async function createCustomer(work: DealerWork, account: Account): Promise<string> {
  const { db, now, actor } = work;
  const { dealerId, userId } = actor;
  if (actor.enteredCustomerId) throw insideCustomer();

  const customer = only(
    await unscoped(db, () =>
      db
        .insert(customers)
        .values({
          ...columnsOf(account),
          dealerId,
          lang: account.lang ?? work.language,
          stage: 'installing',
          access: 'full',
          accessExpiresAt: new Date(now.getTime() + INSTALLER_ACCESS_DAYS * DAY_MS),
          createdAt: now,
        })
        .returning(),
    ).catch(explainConflict),
  );
  if (actor.role === 'dealer_technician') {
    await unscoped(db, () =>
      db.insert(technicianCustomers).values({ dealerId, userId, customerId: customer.id }),
    );
    await announce(db, { topic: 'account', dealerId, userId });
  }
  await noteChange(work, customer, 'customer.created');
  return customer.id;
}

export async function changeAccount(work: DealerWork, id: string, account: Account): Promise<void> {
  const customer = await lockCustomer(work, id);
  if (account.email !== customer.email && customer.stage !== 'installing') throw emailFixed();
  await changeCustomer(work, customer, 'customer.changed', columnsOf(account)).catch(
    explainConflict,
  );
}

export async function discardCustomer(work: DealerWork, id: string): Promise<void> {
  const { db, now } = work;
  const customer = await lockCustomer(work, id);
  const everHadDevices = (await db.$count(devices, eq(devices.customerId, id))) > 0;
  if (customer.stage !== 'installing' || everHadDevices) throw notDiscardable();

  await endTemporarySessions(db, id, now);
  await db.delete(contacts).where(eq(contacts.customerId, id));
  await db.delete(sites).where(eq(sites.customerId, id));
  await db.delete(customers).where(eq(customers.id, id));
  await noteChange(work, customer, 'customer.discarded');
}
