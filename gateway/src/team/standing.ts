import type { UserStatus } from '@portal/shared-contracts/profile';
import { canSuspend } from '@portal/shared-contracts/team';
import { eq } from 'drizzle-orm';
import type { Work } from '../platform/http/context';
import { refusal } from '../platform/http/refusal';
import { words } from '../platform/wording';
import type { User } from '../profile/accounts';
import { technicianCustomers, users } from '../profile/tables';
import { resetLinks } from '../session/reset-links';
import { endSessions } from '../session/sessions';
import { invitationLinks } from './invitations';
import { assertAnotherAdmin, lockMember, noteChange } from './members';
import type { TeamWork } from './members';

const heldByOperator = refusal({
  status: 409,
  code: 'held_by_operator',
  wording: words(
    'Kestrel has locked or deactivated this account. Ask your sales representative.',
    '该账户已被 Kestrel 锁定或设为未激活，请联系您的销售代表。',
  ),
});

export async function revokeLinks(work: Work, user: User): Promise<void> {
  for (const links of [invitationLinks, resetLinks]) await links.revoke(work, user.id);
}

/** Someone who never set a password goes back to being invited, not active. */
export async function setStatus(work: Work, user: User, wanted: UserStatus): Promise<void> {
  const status = wanted === 'active' && !user.passwordHash ? 'invited' : wanted;
  await work.db.update(users).set({ status }).where(eq(users.id, user.id));
  if (wanted === 'active') return;
  // Or they would all work again once the user is back.
  await endSessions(work.db, user);
  await revokeLinks(work, user);
}

export async function suspend(work: TeamWork, id: string): Promise<void> {
  const user = await lockMember(work, id);
  if (user.status === 'suspended') return;
  if (!canSuspend(user.status)) throw heldByOperator();
  await assertAnotherAdmin(work, user);
  await setStatus(work, user, 'suspended');
  await noteChange(work, 'user.suspended', user);
}

export async function resume(work: TeamWork, id: string): Promise<void> {
  const user = await lockMember(work, id);
  if (canSuspend(user.status)) return;
  if (user.status !== 'suspended') throw heldByOperator();
  await setStatus(work, user, 'active');
  await noteChange(work, 'user.resumed', user);
}

/** The row stays, so that whatever the user did still has a name. */
export async function remove(work: TeamWork, id: string): Promise<void> {
  const user = await lockMember(work, id);
  await assertAnotherAdmin(work, user);
  await setStatus(work, user, 'deleted');
  await work.db.update(users).set({ passwordHash: null }).where(eq(users.id, id));
  await work.db.delete(technicianCustomers).where(eq(technicianCustomers.userId, id));
  await noteChange(work, 'user.deleted', user);
}
