import { recordActivity } from '../../../platform';
import type { Feature } from '../../../platform';
import { assertKnown, findUsers } from '../rules/references';
import { digestJob, scheduleDigest } from './send-digest';
import { nextDigestAt, readDigestSettings } from './settings';
import { digestSettings } from './tables';

const DIGEST = '/cf/v1/dealer-management/alert_digest';

export const digestFeature: Feature = {
  jobs: [digestJob],

  routes(router) {
    router.handle(`GET ${DIGEST}`, async ({ db, actor }) => {
      const settings = await readDigestSettings(db, actor.dealerId);
      return { ...settings, named: await findUsers(db, settings.user_ids) };
    });

    router.handle(`PUT ${DIGEST}`, async ({ body: settings, ...context }) => {
      const { db, now, actor } = context;
      const { dealerId } = actor;
      assertKnown('user_ids', settings.user_ids, await findUsers(db, settings.user_ids));
      await db
        .insert(digestSettings)
        .values({ dealerId, settings })
        .onConflictDoUpdate({ target: digestSettings.dealerId, set: { settings } });
      // What is already waiting goes out at the new time.
      await scheduleDigest(context, dealerId, nextDigestAt(settings, now));
      await recordActivity(context, 'alert-digest.changed', { name: settings.send_time });
      return settings;
    });
  },
};
