import { eq } from 'drizzle-orm';
import { found, newToken, only } from '../../../platform';
import type { Router } from '../../../platform';
import { removeAllFactors, staffLoginName } from '../factors/holders';
import { forgetFailures } from '../session/lockout';
import { hashPassword } from '../session/passwords';
import { isStaffMember } from '../session/support';
import { pendingSignIns, sessions, staff } from '../session/tables';

const describe = ({ organization, username, name, createdAt }: typeof staff.$inferSelect) => ({
  organization,
  username,
  name,
  created_at: createdAt,
});

export function handleStaff(router: Router): void {
  // The password is generated, so that it is strong and in nobody's shell history.
  router.handleInSteps('PUT /platform/v1/staff', async ({ body, now, transaction }) => {
    const password = newToken();
    const details = { name: body.name, passwordHash: await hashPassword(password) };
    return transaction(async (db) => {
      const member = only(
        await db
          .insert(staff)
          .values({ ...body, ...details, createdAt: now })
          .onConflictDoUpdate({ target: [staff.organization, staff.username], set: details })
          .returning(),
      );
      await db.delete(sessions).where(eq(sessions.staffId, member.id));
      await db.delete(pendingSignIns).where(eq(pendingSignIns.staffId, member.id));
      await removeAllFactors(db, member.id);
      await forgetFailures(db, staffLoginName(member));
      return { ...describe(member), password };
    });
  });

  router.handle('GET /platform/v1/staff', async ({ db }) => ({
    results: (await db.select().from(staff).orderBy(staff.organization, staff.username)).map(
      describe,
    ),
  }));

  router.handle('DELETE /platform/v1/staff/{organization}/{username}', async ({ db, params }) => {
    const member = found(await db.delete(staff).where(isStaffMember(params)).returning());
    await removeAllFactors(db, member.id);
    return {};
  });
}
