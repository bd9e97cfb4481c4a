import { sql } from 'drizzle-orm';
import { only, translate } from '../../../platform';
import type { Services } from '../../../platform';
import { DeliveryFailure } from '../delivery-failure';
import { mailAdmins } from '../../identity';
import { smsUsage } from './tables';

/** Counts a text message towards the dealer's day, in UTC. The first one too many tells the admins. */
export async function countSms(
  { config, jobs, database, clock }: Services,
  dealerId: string,
): Promise<void> {
  const now = clock();
  const cap = config.SMS_DAILY_CAP;
  const sent = await database.db.transaction(async (db) => {
    const { count } = only(
      await db
        .insert(smsUsage)
        .values({ dealerId, day: now.toISOString().slice(0, 10), count: 1 })
        .onConflictDoUpdate({
          target: [smsUsage.dealerId, smsUsage.day],
          set: { count: sql`${smsUsage.count} + 1` },
        })
        .returning(),
    );
    if (count === cap + 1)
      await mailAdmins({ db, now, config, jobs }, dealerId, (language) => ({
        subject: translate('integrations:sms.cap-subject', language),
        paragraphs: [translate('integrations:sms.cap-reached', language, { cap })],
      }));
    return count;
  });
  if (sent > cap) throw new DeliveryFailure('sms_cap');
}
