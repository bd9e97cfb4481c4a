import type { SupportContact } from '@portal/shared-contracts/profile';
import { and, eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { announce, editedEmail, found, mergeEdit, only, recordActivity } from '../../../platform';
import type { Router } from '../../../platform';
import type { Dealer } from './accounts';
import { dealers, hintRecords } from './tables';

/** Node lists these under names that their cities have given up, which nobody would search for. */
const RENAMED: Record<string, string> = {
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Europe/Kiev': 'Europe/Kyiv',
};
const TIME_ZONES = [
  ...new Set([...Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone), 'UTC']),
].sort();

const supportContactOf = (dealer: Dealer): SupportContact => ({
  support_first_name: dealer.supportFirstName,
  support_last_name: dealer.supportLastName,
  support_email: dealer.supportEmail,
  support_phone: dealer.supportPhone,
});

const hintOf = ({ id, product, client, hintKey, allow }: typeof hintRecords.$inferSelect) => ({
  id,
  product,
  client,
  hint_key: hintKey,
  actions: { allow },
});

/** The choices of time zone, the support contact, and dismissed hints. */
export function handleSettings(router: Router): void {
  router.handleInSteps('GET /api/v1/web/meta/get_timezones', ({ now }) =>
    Promise.resolve(
      TIME_ZONES.map((zone): [string, string] => [
        zone,
        DateTime.fromJSDate(now, { zone }).toFormat("'UTC'ZZ"),
      ]),
    ),
  );

  router.handle('GET /cf/v1/dealer-management/tpp_config', async ({ db }) =>
    supportContactOf(found(await db.select().from(dealers))),
  );

  router.handle('PUT /cf/v1/dealer-management/tpp_config', async (context) => {
    const { db } = context;
    const current = found(await db.select().from(dealers).for('no key update'));
    const body = mergeEdit(supportContactOf(current), context.body);
    const dealer = found(
      await db
        .update(dealers)
        .set({
          supportFirstName: body.support_first_name,
          supportLastName: body.support_last_name,
          supportEmail: editedEmail(current.supportEmail, body.support_email, 'support_email'),
          supportPhone: body.support_phone,
        })
        .returning(),
    );
    await recordActivity(context, 'support-contact.changed', dealer);
    await announce(db, { topic: 'account', dealerId: dealer.id });
    return supportContactOf(dealer);
  });

  router.handle('GET /bw/v1/user_hint_record/user_hint_records', async ({ db, actor, query }) => {
    const records = await db
      .select()
      .from(hintRecords)
      .where(and(eq(hintRecords.userId, actor.userId), eq(hintRecords.hintKey, query.hint_key)));
    return { results: records.map(hintOf), total: records.length };
  });

  // Not in the activity log: closing a hint changes nothing that the team shares.
  router.handle('POST /bw/v1/user_hint_record/user_hint_records', async ({ db, actor, body }) => {
    const record = { product: body.product, client: body.client, allow: body.actions.allow };
    const saved = await db
      .insert(hintRecords)
      .values({ ...record, dealerId: actor.dealerId, userId: actor.userId, hintKey: body.hint_key })
      .onConflictDoUpdate({ target: [hintRecords.userId, hintRecords.hintKey], set: record })
      .returning();
    return hintOf(only(saved));
  });
}
