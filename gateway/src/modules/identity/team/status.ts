import type { UserStatus } from '@portal/shared-contracts/profile';
import { canSuspend } from '@portal/shared-contracts/team';
import { eq } from 'drizzle-orm';
import { refusal } from '../../../platform';
import type { AuthoredContext, Context } from '../../../platform';
import { unlinkAccount } from '../company/accounts';
import { removeAllFactors } from '../factors/holders';
import type { User } from '../profile/accounts';
import { technicianCustomers, users } from '../profile/tables';
import { resetLinks } from '../session/reset-links';
import { endSessions } from '../session/sessions';
import { invitationLinks, inviteAgain } from './invitations';
import { assertAnotherAdmin, lockMember, noteChange } from './members';

const heldByOperator = refusal({
  status: 409,
  code: 'held_by_operator',
  wording: 'identity:team.held-by-operator',
});

export async function revokeLinks(context: Context, user: User): Promise<void> {
  for (const links of [invitationLinks, resetLinks]) await links.revoke(context, user.id);
}

/** Someone who never set a password goes back to being invited, not active. */
export async function setStatus(context: Context, user: User, wanted: UserStatus): Promise<void> {
  const status = wanted === 'active' && !user.passwordHash ? 'invited' : wanted;
  await context.db.update(users).set({ status }).where(eq(users.id, user.id));
  if (wanted === 'active') return;
  // Or they would all work again once the user is back.
  await endSessions(context.db, user);
  await revokeLinks(context, user);
}

export async function suspend(context: AuthoredContext, id: string): Promise<void> {
  const user = await lockMember(context, id);
  if (user.status === 'suspended') return;
  if (!canSuspend(user.status)) throw heldByOperator();
  await assertAnotherAdmin(context, user);
  await setStatus(context, user, 'suspended');
  await noteChange(context, 'user.suspended', user);
}

export async function resume(context: AuthoredContext, id: string): Promise<void> {
  const user = await lockMember(context, id);
  if (canSuspend(user.status)) return;
  if (user.status !== 'suspended') throw heldByOperator();
  await setStatus(context, user, 'active');
  await noteChange(context, 'user.resumed', user);
  // The suspension ended their link, which is an invitee's only way in.
  if (!user.passwordHash) await inviteAgain(context, id);
}

/** The row stays, so that whatever the user did still has a name. */
export async function remove(context: AuthoredContext, id: string): Promise<void> {
  const user = await lockMember(context, id);
  await assertAnotherAdmin(context, user);
  await setStatus(context, user, 'deleted');
  await context.db.update(users).set({ passwordHash: null }).where(eq(users.id, id));
  await removeAllFactors(context.db, id);
  await unlinkAccount(context.db, id);
  await context.db.delete(technicianCustomers).where(eq(technicianCustomers.userId, id));
  await noteChange(context, 'user.deleted', user);
}
