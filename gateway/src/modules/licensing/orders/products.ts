import { fitsThirdPartyCameras, licenseName } from '@portal/shared-contracts/licenses';
import { and, eq } from 'drizzle-orm';
import { equals, found, handleList, isOneOf, only, refusal } from '../../../platform';
import type { ListOf, Router } from '../../../platform';
import { catalogueOrder, productMatches } from '../licenses/catalogue';
import { unusedStock } from '../licenses/stock';
import { products } from '../licenses/tables';
import type { Product } from '../licenses/tables';

const skuTaken = refusal({
  status: 409,
  code: 'sku_taken',
  field: 'sku',
  wording: 'licensing:products.sku-taken',
});
const aboveMsrp = refusal({
  status: 400,
  code: 'above_msrp',
  field: 'partner_price',
  wording: 'licensing:products.above-msrp',
});

const present = ({ partnerPrice, onSale, ...product }: Product) => ({
  ...product,
  partner_price: partnerPrice,
  on_sale: onSale,
});

function checked(product: Product): Product {
  if (product.partnerPrice > product.msrp) throw aboveMsrp();
  return product;
}

const productList: ListOf<'GET /cf/v1/dealer-management/products'> = {
  table: products,

  where: ({ type, q }, { language }) =>
    and(eq(products.onSale, true), equals(products.type, type), productMatches(q, language)),

  sorts: () => ({ sku: catalogueOrder, partner_price: products.partnerPrice }),

  async load(ids, { db }) {
    const rows = await db
      .select({ product: products, available: unusedStock(db) })
      .from(products)
      .where(isOneOf(products.id, ids));
    return rows.map(({ product, available }) => ({
      ...present(product),
      available,
      fits_third_party: fitsThirdPartyCameras(product),
    }));
  },

  csv: [
    ['licensing:column.license', licenseName],
    ['licensing:column.sku', (row) => row.sku],
    ['licensing:column.msrp', (row) => ({ cents: row.msrp })],
    ['licensing:column.partner-price', (row) => ({ cents: row.partner_price })],
    ['licensing:column.unused-stock', (row) => row.available],
  ],
};

export function handleProducts(router: Router): void {
  handleList(router, 'GET /cf/v1/dealer-management/products', productList);

  router.handle('GET /platform/v1/products', async ({ db }) => ({
    results: (await db.select().from(products).orderBy(catalogueOrder)).map(present),
  }));

  router.handle('POST /platform/v1/products', async ({ db, body }) => {
    const [product] = await db
      .insert(products)
      .values({ ...body, partnerPrice: body.partner_price })
      .onConflictDoNothing()
      .returning();
    if (!product) throw skuTaken();
    return present(checked(product));
  });

  // Type and term stay, since licenses that dealers own refer to them.
  router.handle('PATCH /platform/v1/products/{sku}', async ({ db, params, body }) => {
    const { id, sku } = found(await db.select().from(products).where(eq(products.sku, params.sku)));
    const changed = await db
      .update(products)
      .set({ sku, msrp: body.msrp, partnerPrice: body.partner_price, onSale: body.on_sale })
      .where(eq(products.id, id))
      .returning();
    return present(checked(only(changed)));
  });
}
