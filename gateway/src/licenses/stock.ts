import type { LicenseState } from '@portal/shared-contracts/licenses';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { recordActivity } from '../activity/record';
import { announce } from '../live/announce';
import type { Db } from '../platform/database/connect';
import type { Work } from '../platform/http/context';
import { licenses, products } from './tables';

/** Work on one dealer's pool, by one of its users or by an outsider such as a job. */
export type PoolWork = Work & Pick<Parameters<typeof recordActivity>[0], 'actor'>;

/** One expression gives each license exactly one state, so the pool's counts always add up. */
export const licenseState = (now: Date): SQL<LicenseState> => sql`(case
  when ${licenses.voidedAt} is not null then 'void'
  when ${licenses.expiresAt} is null then 'available'
  when ${licenses.expiresAt} > ${now.toISOString()} then 'assigned'
  else 'expired' end)`;

export const isAvailable = and(isNull(licenses.expiresAt), isNull(licenses.voidedAt));

/** For a query on `products`, in a dealer's scope. */
export const unusedStock = (db: Db): SQL<number> =>
  sql`${db.$count(licenses, and(eq(licenses.productId, products.id), isAvailable))}`.mapWith(
    Number,
  );

export const availableTo = ({ actor }: PoolWork, productId: string): SQL | undefined =>
  and(eq(licenses.dealerId, actor.dealerId), eq(licenses.productId, productId), isAvailable);

export const announceLicenses = ({ db, actor }: Pick<PoolWork, 'db' | 'actor'>): Promise<void> =>
  announce(db, { topic: 'licenses', dealerId: actor.dealerId });

/** Takes the dealer's turn, across replicas: what is read next stays true until the commit. */
export async function lockPool(db: Db, dealerId: string): Promise<void> {
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtext('portal.pool'), hashtext(${dealerId}))`,
  );
}

/** Whatever changes a dealer's licenses, orders or requests starts here. Open tabs hear of it. */
export async function openPool(work: Pick<PoolWork, 'db' | 'actor'>): Promise<void> {
  await lockPool(work.db, work.actor.dealerId);
  await announceLicenses(work);
}

export async function addToPool(
  { db, now, actor }: PoolWork,
  batch: { productId: string; quantity: number; orderId?: string; keyId?: string },
): Promise<void> {
  await db.execute(sql`
    insert into ${licenses} (dealer_id, product_id, order_id, key_id, acquired_at)
    select ${actor.dealerId}::uuid, ${batch.productId}::uuid, ${batch.orderId ?? null}::uuid,
      ${batch.keyId ?? null}::uuid, ${now.toISOString()}::timestamptz
    from generate_series(1, ${batch.quantity}::int)`);
}
