import type { Digest } from '@portal/shared-contracts/alert-rules';
import { and, eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { Db } from '../../../platform';
import { users } from '../../identity';
import { onClock } from '../rotas/duty';
import { digestSettings } from './tables';

/** Until someone chooses otherwise, the admins get it at eight by the first admin's clock. */
export async function readDigestSettings(db: Db, dealerId: string): Promise<Digest> {
  const [chosen] = await db
    .select()
    .from(digestSettings)
    .where(eq(digestSettings.dealerId, dealerId));
  if (chosen) return chosen.settings;
  const [admin] = await db
    .select({ timezone: users.timezone })
    .from(users)
    .where(
      and(eq(users.dealerId, dealerId), eq(users.role, 'dealer_admin'), eq(users.status, 'active')),
    )
    .orderBy(users.createdAt, users.id)
    .limit(1);
  return { enabled: true, send_time: '08:00', timezone: admin?.timezone ?? 'UTC', user_ids: [] };
}

export function nextDigestAt({ send_time: time, timezone }: Digest, after: Date): Date {
  const today = DateTime.fromJSDate(after, { zone: timezone });
  const on = (day: DateTime): Date =>
    onClock(day.toFormat('yyyy-MM-dd'), time, timezone).toJSDate();
  return on(today) > after ? on(today) : on(today.plus({ days: 1 }));
}
