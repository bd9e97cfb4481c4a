import { eq } from 'drizzle-orm';
import { editedEmail, only } from '../../../platform';
import type { RequestContext, Router } from '../../../platform';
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
import { noteRoleChange } from '../team/roles';
import { remove, revokeLinks, setStatus } from '../team/status';
import { actingOn, actingOnTeamOf, findDealer } from './acting';

async function editUser(context: RequestContext<'PATCH /platform/v1/users/{id}'>) {
  const { db, params, body } = context;
  const dealerContext = await actingOnTeamOf(context, params.id);
  const before = await lockMember(dealerContext, params.id);
  const { role = before.role, status } = body;
  const email = editedEmail(before.email, body.email ?? before.email);

  // The operator may lock or deactivate even the last admin, since the operator can undo that.
  if (role !== before.role || status === 'suspended')
    await assertAnotherAdmin(dealerContext, before);
  if (email !== before.email) {
    await assertEmailIsFree(dealerContext, email, before);
    // They went to the old address.
    await revokeLinks(dealerContext, before);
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
  if (status) await setStatus(dealerContext, user, status);
  if (role !== before.role) await noteRoleChange(dealerContext, user);
  await noteChange(dealerContext, 'user.edited', user);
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

  router.handle(
    'POST /platform/v1/users/{id}/invitation',
    async ({ params: { id }, ...context }) => ({
      invitation_url: await inviteAgain(await actingOnTeamOf(context, id), id),
    }),
  );

  router.handle('PATCH /platform/v1/users/{id}', editUser);

  router.handle('DELETE /platform/v1/users/{id}', async ({ params: { id }, ...context }) => {
    await remove(await actingOnTeamOf(context, id), id);
    return {};
  });
}
