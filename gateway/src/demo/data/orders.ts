import type { OrderState } from '@portal/shared-contracts/orders';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import type { licenses, Product } from '../../modules/licensing/licenses/tables';
import { priceItem, totalOf } from '../../modules/licensing/orders/cart';
import { nextOrderNumber } from '../../modules/licensing/orders/place';
import { orders } from '../../modules/licensing/orders/tables';
import type { OrderItem } from '../../modules/licensing/orders/tables';
import { demoUserId, MAIN_DEALER, OTHER_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoContext } from '../step';

type NewLicense = typeof licenses.$inferInsert;

const BUYERS = [
  { dealer: MAIN_DEALER, name: 'Avery Morgan' },
  { dealer: OTHER_DEALER, name: 'Casey Whitford' },
];

function demoOrder(
  { dealer, name }: (typeof BUYERS)[number],
  createdAt: Date,
  items: OrderItem[],
  state: OrderState = 'completed',
) {
  const id = demoId(`order ${dealer.tpp} ${createdAt.toISOString()} ${state}`);
  const isPaid = state === 'completed';
  return {
    id,
    dealerId: dealer.id,
    number: nextOrderNumber,
    idempotencyKey: id,
    requestHash: '',
    state,
    items,
    total: totalOf(items),
    referenceNumber: isPaid ? `PO-${createdAt.toISOString().slice(0, 7)}` : '',
    note: '',
    userId: demoUserId('admin', dealer),
    placedBy: name,
    lang: 'en-US',
    provider: 'sandbox',
    isTest: true,
    paymentId: isPaid ? `test_${id.replaceAll('-', '').slice(0, 16)}` : null,
    createdAt,
    paidAt: isPaid ? new Date(createdAt.getTime() + 2 * MINUTE_MS) : null,
  } as const;
}

/** Records one order for each dealer and month, so that the history adds up to the pool. */
export async function buyDemoLicenses(
  { db, daysAgo }: DemoContext,
  catalogue: Product[],
  wanted: NewLicense[],
): Promise<NewLicense[]> {
  const monthOf = ({ acquiredAt }: NewLicense): string => acquiredAt.toISOString().slice(0, 7);
  const months = [...new Set(wanted.map(monthOf))].sort();

  const purchases = months.flatMap((month) =>
    BUYERS.flatMap((buyer) => {
      const batch = wanted.filter(
        (license) => license.dealerId === buyer.dealer.id && monthOf(license) === month,
      );
      if (batch.length === 0) return [];
      const items = catalogue
        .map((product) =>
          priceItem(product, batch.filter(({ productId }) => productId === product.id).length),
        )
        .filter(({ quantity }) => quantity > 0);
      const earliest = Math.min(...batch.map(({ acquiredAt }) => acquiredAt.getTime()));
      return { batch, order: demoOrder(buyer, new Date(earliest - 30 * MINUTE_MS), items) };
    }),
  );
  const few = catalogue.slice(0, 1).map((product) => priceItem(product, 12));
  const unpaid = BUYERS.flatMap((buyer) => [
    demoOrder(buyer, daysAgo(21), few, 'failed'),
    demoOrder(buyer, daysAgo(6), few, 'cancelled'),
  ]);

  await db
    .insert(orders)
    .values(
      [...purchases.map(({ order }) => order), ...unpaid].sort(
        (a, b) => a.createdAt.getTime() - b.createdAt.getTime(),
      ),
    );
  return purchases.flatMap(({ batch, order }) =>
    batch.map((license) => ({ ...license, orderId: order.id, acquiredAt: order.createdAt })),
  );
}
