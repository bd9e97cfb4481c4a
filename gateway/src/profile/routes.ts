import type { Profile } from '@portal/shared-contracts/profile';
import { eq } from 'drizzle-orm';
import { recordActivity } from '../activity/record';
import type { DealerWork } from '../platform/http/context';
import { forbidden, found } from '../platform/http/refusal';
import type { Domain } from '../platform/services';
import { dealers, users } from './tables';

async function readProfile({ db, actor }: DealerWork): Promise<Profile> {
  return found(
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
}

export const profileDomain: Domain = {
  routes(router) {
    router.handle('GET /api/v1/organization/organizations', async ({ db, config }) => {
      const { id, name, tppNumber, featureFlags } = found(await db.select().from(dealers));
      return {
        results: [
          { id, name, tpp_number: tppNumber, feature_flags: featureFlags, demo: config.demo },
        ],
        total: 1,
      };
    });

    router.handle('GET /cf/v1/dealer-management/dealers/me', readProfile);

    router.handle('PUT /api/v1/user/users/{id}', async (context) => {
      const { db, actor, params, body } = context;
      if (params.id !== actor.userId) throw forbidden();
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
      }
      return readProfile(context);
    });
  },
};
