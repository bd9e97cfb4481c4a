import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { formatLoginName, parseLoginName } from '@portal/shared-contracts/session';
import { eq, inArray, lt, sql } from 'drizzle-orm';
import {
  announce,
  found,
  handlePage,
  hashToken,
  SESSION_COOKIE,
  unauthorized,
  unscoped,
} from '../../../platform';
import type { Feature, Task } from '../../../platform';
import { passkeyChallenges } from '../factors/tables';
import { accountsWhere } from '../profile/accounts';
import { users } from '../profile/tables';
import { changePassword } from './change-password';
import { clearCookie } from './cookies';
import { checkCredentials, wrongCredentials } from './credentials';
import { forgotPasswordPage } from './forgot-password-page';
import { resetPasswordPage } from './reset-password-page';
import { handleSecondStep } from './second-step';
import { handleSessionList } from './session-list';
import { grantFor } from './sessions';
import { continueSignIn } from './sign-in';
import { startSupportSession } from './support';
import { knownBrowsers, pendingSignIns, sessions, signInFailures } from './tables';

const forgetExpired: Task = {
  name: 'forget-expired-sessions',
  everyMs: HOUR_MS,
  async run({ database: { db }, clock }) {
    // A day late, because an expired temporary session still holds the way back to its parent.
    await db.delete(sessions).where(lt(sessions.expiresAt, new Date(clock().getTime() - DAY_MS)));
    for (const table of [signInFailures, pendingSignIns, passkeyChallenges, knownBrowsers])
      await db.delete(table).where(lt(table.expiresAt, clock()));
  },
};

export const sessionFeature: Feature = {
  tasks: [forgetExpired],

  routes(router, services) {
    handlePage(router, services, '/pages/forgot-password', forgotPasswordPage);
    handlePage(router, services, '/pages/reset-password', resetPasswordPage);
    router.handleInSteps('POST /api/v1/user/auth/change_password', changePassword);
    router.handleInSteps('POST /auth/admin', startSupportSession);
    handleSecondStep(router);
    handleSessionList(router);

    router.handleInSteps('POST /auth/', async (context) => {
      const { tpp, username, password } = context.body;
      const name =
        parseLoginName(username) ?? parseLoginName(formatLoginName({ tpp: tpp ?? '', username }));
      if (!name) throw wrongCredentials();
      const user = await checkCredentials(context, name, password);
      const account = found(
        await context.transaction((db) => accountsWhere(db, eq(users.id, user.id))),
      );
      return continueSignIn(context, { ...account, method: 'password' });
    });

    router.handle('POST /auth/logout', async ({ db, actor, config, reply }) => {
      // From inside a customer too, it is the dealer's own session that ends, and its children with it.
      const ownSession = db
        .select({ id: sql`coalesce(${sessions.parentId}, ${sessions.id})` })
        .from(sessions)
        .where(eq(sessions.id, actor.sessionId));
      await unscoped(db, () => db.delete(sessions).where(inArray(sessions.id, ownSession)));
      await announce(db, { topic: 'account', dealerId: actor.dealerId, userId: actor.userId });
      clearCookie({ config, reply }, SESSION_COOKIE);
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
