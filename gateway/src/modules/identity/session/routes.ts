import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { formatLoginName, parseLoginName } from '@portal/shared-contracts/session';
import { eq, inArray, lt, sql } from 'drizzle-orm';
import { announce, handlePage, hashToken, unauthorized, unscoped } from '../../../platform';
import type { Feature, Task } from '../../../platform';
import { changePassword } from './change-password';
import { checkCredentials, wrongCredentials } from './credentials';
import { forgotPasswordPage } from './forgot-password-page';
import { resetPasswordPage } from './reset-password-page';
import { clearSessionCookie, grantFor, startSession } from './sessions';
import { startSupportSession } from './support';
import { sessions, signInFailures } from './tables';

const forgetExpired: Task = {
  name: 'forget-expired-sessions',
  everyMs: HOUR_MS,
  async run({ database: { db }, clock }) {
    // A day late, because an expired temporary session still holds the way back to its parent.
    await db.delete(sessions).where(lt(sessions.expiresAt, new Date(clock().getTime() - DAY_MS)));
    await db.delete(signInFailures).where(lt(signInFailures.expiresAt, clock()));
  },
};

export const sessionFeature: Feature = {
  tasks: [forgetExpired],

  routes(router, services) {
    handlePage(router, services, '/pages/forgot-password', forgotPasswordPage);
    handlePage(router, services, '/pages/reset-password', resetPasswordPage);
    router.handleInSteps('POST /api/v1/user/auth/change_password', changePassword);
    router.handleInSteps('POST /auth/admin', startSupportSession);

    router.handleInSteps('POST /auth/', async (context) => {
      const { tpp, username, password } = context.body;
      const name =
        parseLoginName(username) ?? parseLoginName(formatLoginName({ tpp: tpp ?? '', username }));
      if (!name) throw wrongCredentials();
      const user = await checkCredentials(context, name, password);
      return context.transaction((db) => startSession({ ...context, db }, user.id, context.reply));
    });

    router.handle('POST /auth/logout', async ({ db, actor, config, reply }) => {
      // From inside a customer too, it is the dealer's own session that ends, and its children with it.
      const ownSession = db
        .select({ id: sql`coalesce(${sessions.parentId}, ${sessions.id})` })
        .from(sessions)
        .where(eq(sessions.id, actor.sessionId));
      await unscoped(db, () => db.delete(sessions).where(inArray(sessions.id, ownSession)));
      await announce(db, { topic: 'account', dealerId: actor.dealerId, userId: actor.userId });
      clearSessionCookie(config, reply);
      return {};
    });

    router.handle('GET /auth/temporary_login_return', async (context) => {
      const [temporary] = await context.db
        .delete(sessions)
        .where(eq(sessions.secretHash, hashToken(context.query.token)))
        .returning();
      if (!temporary?.parentId) throw unauthorized();
      return grantFor(context, temporary.parentId);
    });
  },
};
