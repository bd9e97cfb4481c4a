import { ne } from 'drizzle-orm';
import { assertProved, handleList } from '../../../platform';
import type { Feature } from '../../../platform';
import { users } from '../profile/tables';
import { changeAssignments, setAllCustomers } from './assignments';
import { invite, inviteAgain } from './invitations';
import { memberList, membersWhere, readMember } from './member-list';
import { changeRole } from './roles';
import { resume, suspend } from './status';

const CHANGES = [
  ['resend_invitation', inviteAgain],
  ['suspend', suspend],
  ['resume', resume],
] as const;

export const teamFeature: Feature = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/technicians', memberList);

    router.handle('GET /cf/v1/dealer-management/dealers/others', async ({ db, actor }) => {
      const results = await membersWhere(db, ne(users.id, actor.userId));
      return { results, total: results.length };
    });

    router.handle('POST /cf/v1/dealer-management/technicians', async (context) => {
      const { db, body, actor, language } = context;
      if (body.role !== 'dealer_technician') assertProved(context);
      const { user } = await invite(context, {
        ...body,
        lang: body.lang ?? language,
        timezone: actor.timeZone,
      });
      return readMember(db, user.id);
    });

    router.handle(
      'PUT /cf/v1/dealer-management/technicians/{id}/all_customers',
      async (context) => {
        await setAllCustomers(context, context.params.id, context.body.enabled);
        return readMember(context.db, context.params.id);
      },
    );
    router.handle('PUT /cf/v1/dealer-management/technicians/{id}/role', async (context) => {
      await changeRole(context);
      return readMember(context.db, context.params.id);
    });
    router.handle('POST /cf/v1/dealer-management/customer_technicians', async (context) => {
      await changeAssignments(context);
      return {};
    });

    for (const [path, change] of CHANGES) {
      router.handle(`POST /cf/v1/dealer-management/technicians/{id}/${path}`, async (context) => {
        await change(context, context.params.id);
        return readMember(context.db, context.params.id);
      });
    }
  },
};
