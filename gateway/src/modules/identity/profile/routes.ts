import { eq } from 'drizzle-orm';
import {
  announce,
  findSender,
  forbidden,
  found,
  mergeEdit,
  recordActivity,
  stagedReleasesFor,
} from '../../../platform';
import type { DealerContext, Feature, Reply } from '../../../platform';
import { logoPath } from '../files/logo-path';
import { handleSettings } from './settings';
import { dealers, users } from './tables';

async function readProfile({
  db,
  actor,
}: DealerContext): Promise<Reply<'GET /cf/v1/dealer-management/dealers/me'>> {
  const profile = found(
    await db
      .select({
        id: users.id,
        username: users.username,
        email: users.email,
        role: users.role,
        first_name: users.firstName,
        last_name: users.lastName,
        lang: users.lang,
        timezone: users.timezone,
        temperature_unit: users.temperatureUnit,
        contact: { first_name: dealers.supportFirstName, last_name: dealers.supportLastName },
      })
      .from(users)
      .innerJoin(dealers, eq(dealers.id, users.dealerId))
      .where(eq(users.id, actor.userId)),
  );
  if (!actor.support) return { ...profile, support_session: null };
  // Staff keep their own language.
  const support_session = {
    staff_name: actor.support.staffName,
    expires_at: actor.support.expiresAt,
  };
  return { ...profile, lang: null, support_session };
}

export const profileFeature: Feature = {
  register() {
    findSender.implement(async (db, dealerId) => {
      const [dealer] = await db.select().from(dealers).where(eq(dealers.id, dealerId));
      if (!dealer) return undefined;
      const support = {
        name: `${dealer.supportFirstName} ${dealer.supportLastName}`.trim(),
        email: dealer.supportEmail,
        phone: dealer.supportPhone,
      };
      return { name: dealer.name, logoPath: logoPath(dealer), support };
    });
  },

  routes(router) {
    handleSettings(router);

    router.handle('GET /api/v1/organization/organizations', async (context) => {
      const { db, config } = context;
      const staged = await stagedReleasesFor(context);
      const results = (await db.select().from(dealers)).map((dealer) => ({
        id: dealer.id,
        name: dealer.name,
        tpp_number: dealer.tppNumber,
        feature_flags: dealer.featureFlags,
        logo_url: logoPath(dealer),
        demo: config.demo,
        staged_releases: staged,
      }));
      return { results, total: results.length };
    });

    router.handle('GET /cf/v1/dealer-management/dealers/me', readProfile);

    router.handle('PUT /api/v1/user/users/{id}', async (context) => {
      const { db, actor, params } = context;
      const user = found(
        await db.select().from(users).where(eq(users.id, params.id)).for('no key update'),
      );
      if (user.id !== actor.userId) throw forbidden();
      const body = mergeEdit(await readProfile(context), context.body);
      if (Object.keys(body).length > 0) {
        await db
          .update(users)
          .set({
            firstName: body.first_name,
            lastName: body.last_name,
            lang: body.lang,
            timezone: body.timezone,
            temperatureUnit: body.temperature_unit,
          })
          .where(eq(users.id, actor.userId));
        await recordActivity(context, 'profile.changed', { id: actor.userId, name: actor.name });
        await announce(db, { topic: 'account', dealerId: actor.dealerId, userId: actor.userId });
      }
      return readProfile(context);
    });
  },
};
