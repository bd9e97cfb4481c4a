import { ROLE_LABELS } from '@portal/shared-contracts/team';
import { eq } from 'drizzle-orm';
import { announce, only, recordActivity } from '../../../platform';
import type { AuthoredContext, RequestContext } from '../../../platform';
import { nameOf } from '../profile/accounts';
import type { User } from '../profile/accounts';
import { users } from '../profile/tables';
import { giveCustomers } from './assignments';
import { assertAnotherAdmin, lockMember } from './members';

export async function noteRoleChange(context: AuthoredContext, user: User): Promise<void> {
  const name = `${nameOf(user)} (${ROLE_LABELS[user.role]['en-US']})`;
  await recordActivity(context, 'user.role-changed', { id: user.id, name });
  await announce(context.db, { topic: 'account', dealerId: user.dealerId });
}

export async function changeRole(
  context: RequestContext<'PUT /cf/v1/dealer-management/technicians/{id}/role'>,
): Promise<void> {
  const { db, params, body } = context;
  const before = await lockMember(context, params.id);
  if (body.role === before.role) return;
  await assertAnotherAdmin(context, before);
  const user = only(
    await db.update(users).set({ role: body.role }).where(eq(users.id, before.id)).returning(),
  );
  await giveCustomers(db, user, body);
  await noteRoleChange(context, user);
}
