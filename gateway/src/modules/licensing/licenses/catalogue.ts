import type { Language } from '@portal/shared-contracts/i18n';
import { LICENSE_TYPE_LABELS, LICENSE_TYPES } from '@portal/shared-contracts/licenses';
import { eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { contains, labelled, refusal } from '../../../platform';
import type { Db, Search } from '../../../platform';
import { products } from './tables';
import type { Product } from './tables';

const unknownProduct = refusal({
  status: 400,
  code: 'unknown_product',
  field: 'sku',
  wording: 'licensing:products.unknown',
});

const offSale = refusal({
  status: 409,
  code: 'off_sale',
  wording: 'licensing:products.off-sale',
});

export const productColumns = { sku: products.sku, type: products.type, years: products.years };

/** By type as the store presents them, then by term. */
export const catalogueOrder = sql`array_position(string_to_array(${LICENSE_TYPES.join()}, ','), ${products.type}) * 100 + ${products.years}`;

export const productMatches = (search: Search | undefined, language: Language): SQL | undefined =>
  contains(search, products.sku, labelled(products.type, LICENSE_TYPE_LABELS, language));

export async function findProduct(db: Db, sku: string): Promise<Product> {
  const [product] = await db.select().from(products).where(eq(products.sku, sku));
  if (!product) throw unknownProduct({ sku });
  return product;
}

export async function findProductOnSale(db: Db, sku: string): Promise<Product> {
  const product = await findProduct(db, sku);
  if (!product.onSale) throw offSale({ sku });
  return product;
}
