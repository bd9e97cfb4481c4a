import { eq } from 'drizzle-orm';
import { only } from '../platform/database/queries';
import type { Context, Work } from '../platform/http/context';
import { found } from '../platform/http/refusal';
import type { Router } from '../platform/http/router';
import { users } from '../profile/tables';
import { invite, inviteAgain } from '../team/invitations';
import { membersWhere, readMember } from '../team/member-list';
import {
  assertAnotherAdmin,
  assertEmailIsFree,
  assignCustomers,
  lockMember,
  noteChange,
} from '../team/members';
import type { TeamWork } from '../team/members';
import { remove, revokeLinks, setStatus } from '../team/standing';
import { actingOn, findDealer } from './acting';

async function actingOnTeamOf(work: Work, userId: string): Promise<TeamWork> {
  return actingOn(
    work,
    found(await work.db.select().from(users).where(eq(users.id, userId))).dealerId,
  );
}

async function editUser(context: Context<'PATCH /platform/v1/users/{id}'>) {
  const { db, params, body } = context;
  const work = await actingOnTeamOf(context, params.id);
  const before = await lockMember(work, params.id);
  const { email = before.email, role = before.role, status } = body;

  // The operator may lock or deactivate even the last admin, since the operator can undo that.
  if (role !== before.role || status === 'suspended') await assertAnotherAdmin(work, before);
  if (email !== before.email) {
    await assertEmailIsFree(work, email, before);
    // They went to the old address.
    await revokeLinks(work, before);
  }
  const username = before.username === before.email ? email : before.username;
  const user = only(
    await db
      .update(users)
      .set({ firstName: body.first_name, lastName: body.last_name, username, email, role })
      .where(eq(users.id, before.id))
      .returning(),
  );
  if (body.customer_ids || role !== before.role)
    await assignCustomers(db, user, body.customer_ids ?? []);
  if (status) await setStatus(work, user, status);
  await noteChange(work, 'user.edited', user);
  return readMember(db, user.id);
}

export function handleUsers(router: Router): void {
  router.handle('GET /platform/v1/dealers/{tpp}/users', async ({ db, params }) => {
    const results = await membersWhere(
      db,
      eq(users.dealerId, (await findDealer(db, params.tpp)).id),
    );
    return { results, total: results.length };
  });

  router.handle('POST /platform/v1/dealers/{tpp}/users', async (context) => {
    const { db, params, body } = context;
    const { user, url } = await invite(
      actingOn(context, (await findDealer(db, params.tpp)).id),
      body,
    );
    return { ...(await readMember(db, user.id)), invitation_url: url };
  });

  router.handle('POST /platform/v1/users/{id}/invitation', async ({ params: { id }, ...work }) => ({
    invitation_url: await inviteAgain(await actingOnTeamOf(work, id), id),
  }));

  router.handle('PATCH /platform/v1/users/{id}', editUser);

  router.handle('DELETE /platform/v1/users/{id}', async ({ params: { id }, ...work }) => {
    await remove(await actingOnTeamOf(work, id), id);
    return {};
  });
}
