import { LICENSE_STATES } from '@portal/shared-contracts/licenses';
import type { LicenseState } from '@portal/shared-contracts/licenses';
import { and, eq, gt, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { announce, sumWhere } from '../../../platform';
import type { AuthoredContext, Db } from '../../../platform';
import { licenses, licenseTallies, products } from './tables';

type Terms = Record<'expiresAt' | 'voidedAt', Column>;

/** Each license is in exactly one of these, so the pool's counts always add up. */
export function isInState({ expiresAt, voidedAt }: Terms, state: LicenseState, now: Date): SQL {
  if (state === 'void') return isNotNull(voidedAt);
  const term = {
    available: isNull(expiresAt),
    assigned: gt(expiresAt, now),
    expired: lte(expiresAt, now),
  };
  return sql`(${term[state]} and ${isNull(voidedAt)})`;
}

export const licenseState = (now: Date): SQL<LicenseState> =>
  sql`(case ${sql.join(
    LICENSE_STATES.map((state) => sql`when ${isInState(licenses, state, now)} then ${state}`),
    sql` `,
  )} end)`;

const isUnused = ({ expiresAt, voidedAt }: Terms) => and(isNull(expiresAt), isNull(voidedAt));

export const isAvailable = isUnused(licenses);

/** For a query on `products`, in a dealer's scope: how many of its licenses meet a condition on `licenseTallies`. */
export const stockWhere = (db: Db, condition?: SQL): SQL<number> =>
  sql`${db
    .select({ size: sumWhere(licenseTallies.size) })
    .from(licenseTallies)
    .where(and(eq(licenseTallies.productId, products.id), condition))}`;

export const unusedStock = (db: Db): SQL<number> => stockWhere(db, isUnused(licenseTallies));

export const availableTo = ({ actor }: AuthoredContext, productId: string): SQL | undefined =>
  and(eq(licenses.dealerId, actor.dealerId), eq(licenses.productId, productId), isAvailable);

export const announceLicenses = ({
  db,
  actor,
}: Pick<AuthoredContext, 'db' | 'actor'>): Promise<void> =>
  announce(db, { topic: 'licenses', dealerId: actor.dealerId });

/** Locks the dealer's licenses on every replica, so what is read next stays true until the commit. */
export async function lockPool(db: Db, dealerId: string): Promise<void> {
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtext('portal.pool'), hashtext(${dealerId}))`,
  );
}

/** Whatever changes a dealer's licenses, orders or requests starts here. Open tabs hear of it. */
export async function lockPoolAndAnnounce(
  context: Pick<AuthoredContext, 'db' | 'actor'>,
): Promise<void> {
  await lockPool(context.db, context.actor.dealerId);
  await announceLicenses(context);
}

export async function addToPool(
  { db, now, actor }: AuthoredContext,
  batch: { productId: string; quantity: number; orderId?: string; keyId?: string },
): Promise<void> {
  await db.execute(sql`
    insert into ${licenses} (dealer_id, product_id, order_id, key_id, acquired_at)
    select ${actor.dealerId}::uuid, ${batch.productId}::uuid, ${batch.orderId ?? null}::uuid,
      ${batch.keyId ?? null}::uuid, ${now.toISOString()}::timestamptz
    from generate_series(1, ${batch.quantity}::int)`);
}
