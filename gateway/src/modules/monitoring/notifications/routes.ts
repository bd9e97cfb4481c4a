import { eq } from 'drizzle-orm';
import { recordActivity } from '../../../platform';
import type { Feature } from '../../../platform';
import { DEFAULT_PREFERENCES } from './recipients';
import { alertPreferences, preferenceColumns } from './tables';

export const notificationsFeature: Feature = {
  routes(router) {
    router.handle(
      'GET /cf/v1/dealer-management/alert_preferences',
      async ({ db, actor, config }) => {
        const [chosen = DEFAULT_PREFERENCES] = await db
          .select(preferenceColumns)
          .from(alertPreferences)
          .where(eq(alertPreferences.userId, actor.userId));
        return { ...chosen, escalation_seconds: config.ALERT_ESCALATE_SECONDS };
      },
    );

    router.handle('PUT /cf/v1/dealer-management/alert_preferences', async (context) => {
      const { db, actor, body } = context;
      const chosen = {
        onOpening: body.on_opening,
        onRecovery: body.on_recovery,
        mutedTypes: body.muted_types,
      };
      await db
        .insert(alertPreferences)
        .values({ userId: actor.userId, dealerId: actor.dealerId, ...chosen })
        .onConflictDoUpdate({ target: alertPreferences.userId, set: chosen });
      await recordActivity(context, 'alert.preferences-changed', {
        id: actor.userId,
        name: actor.name,
      });
      return body;
    });
  },
};
