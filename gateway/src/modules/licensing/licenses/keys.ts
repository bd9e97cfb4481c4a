import { licenseName } from '@portal/shared-contracts/licenses';
import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import {
  contains,
  during,
  everyWord,
  handleList,
  hashToken,
  isOneOf,
  only,
  plainKey,
  randomKey,
  recordActivity,
  refusal,
  unscoped,
} from '../../../platform';
import type { ListOf, Router } from '../../../platform';
import { findProduct, productColumns, productMatches } from './catalogue';
import { addToPool, lockPoolAndAnnounce } from './stock';
import { licenseKeys, products } from './tables';

/** The same for an unknown key and a used one, so that it tells nothing about other dealers. */
const invalidKey = refusal({
  status: 400,
  code: 'invalid_key',
  field: 'key',
  wording: 'license.key-invalid',
});

/** What is stored of a key, however it was typed or pasted. */
export function digestKey(key: string): { keyHash: string; ending: string } {
  const plain = plainKey(key);
  return { keyHash: hashToken(plain), ending: plain.slice(-4) };
}

const isUnredeemed = (key: string) =>
  and(eq(licenseKeys.keyHash, digestKey(key).keyHash), isNull(licenseKeys.dealerId));

const redeemedKeyList: ListOf<'GET /cf/v1/dealer-management/redeemed_keys'> = {
  table: licenseKeys,

  where: (query, context) =>
    and(
      during(licenseKeys.redeemedAt, query, context),
      everyWord(query.q, (word) =>
        or(
          contains(word, licenseKeys.ending, licenseKeys.redeemedBy),
          inArray(
            licenseKeys.productId,
            context.db
              .select({ id: products.id })
              .from(products)
              .where(productMatches(word, context.language)),
          ),
        ),
      ),
    ),

  sorts: () => ({ redeemed_at: licenseKeys.redeemedAt, quantity: licenseKeys.quantity }),

  load: (ids, { db }) =>
    db
      .select({
        id: licenseKeys.id,
        ending: licenseKeys.ending,
        ...productColumns,
        quantity: licenseKeys.quantity,
        // A key in a dealer's scope has both.
        redeemed_by: sql<string>`${licenseKeys.redeemedBy}`,
        redeemed_at: sql<Date>`${licenseKeys.redeemedAt}`.mapWith(licenseKeys.redeemedAt),
      })
      .from(licenseKeys)
      .innerJoin(products, eq(products.id, licenseKeys.productId))
      .where(isOneOf(licenseKeys.id, ids)),

  csv: [
    ['licensing:column.key-ending', (row) => row.ending],
    ['licensing:column.license', licenseName],
    ['licensing:column.quantity', (row) => row.quantity],
    ['licensing:column.redeemed-by', (row) => row.redeemed_by],
    ['licensing:column.redeemed', (row) => row.redeemed_at],
  ],
};

export function handleKeys(router: Router): void {
  handleList(router, 'GET /cf/v1/dealer-management/redeemed_keys', redeemedKeyList);

  router.handle('POST /cf/v1/dealer-management/redeemed_keys', async (context) => {
    const { db, now, actor, body } = context;
    await lockPoolAndAnnounce(context);
    const [key] = await unscoped(db, () =>
      db
        .update(licenseKeys)
        .set({ dealerId: actor.dealerId, redeemedBy: actor.name, redeemedAt: now })
        .where(isUnredeemed(body.key))
        .returning(),
    );
    if (!key) throw invalidKey();

    const { id, productId, quantity } = key;
    const product = only(await db.select().from(products).where(eq(products.id, productId)));
    await addToPool(context, { productId, quantity, keyId: id });
    await recordActivity(context, 'license.redeemed', { id, name: `${quantity} × ${product.sku}` });
    return { ...product, id, quantity };
  });

  router.handle('POST /platform/v1/license_keys', async ({ db, body }) => {
    const { id: productId } = await findProduct(db, body.sku);
    const keys = Array.from({ length: body.count }, () => randomKey(4));
    await db
      .insert(licenseKeys)
      .values(keys.map((key) => ({ ...digestKey(key), productId, quantity: body.quantity })));
    return { keys };
  });

  router.handle('POST /platform/v1/license_keys/revoke', async ({ db, body }) => {
    const revoked = await db.delete(licenseKeys).where(isUnredeemed(body.key)).returning();
    if (revoked.length === 0) throw invalidKey();
    return {};
  });
}
