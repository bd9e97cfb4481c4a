import { addDays } from '@portal/shared-contracts/licenses';
import { DEFAULT_QUOTE_DAYS } from '@portal/shared-contracts/quotes';
import { and, eq } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { licenseRequests } from '../../modules/licensing/license-requests/tables';
import { endOfDay, todayIn } from '../../modules/licensing/licenses/site-days';
import { licenses, products } from '../../modules/licensing/licenses/tables';
import { totalOf } from '../../modules/licensing/orders/cart';
import { quoteLine } from '../../modules/licensing/quotes/draft';
import { quotes } from '../../modules/licensing/quotes/tables';
import { dueLicenses, expiresBy } from '../../modules/licensing/renewals/due';
import { only } from '../../platform/database/queries';
import { MAIN_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoStep } from '../step';

const ZONE = 'America/Los_Angeles';

/** The oldest first. The first has expired by now. */
const QUOTES = [
  { state: 'sent', age: 40, price: 14_900 },
  {
    state: 'declined',
    age: 12,
    price: 15_900,
    comment: 'Could you do it at the price of last year?',
  },
  { state: 'accepted', age: 6, price: 13_900, comment: 'Our purchase order is DEMO-4471.' },
  { state: 'sent', age: 3, price: 14_500, archives: 4 },
  { state: 'draft', age: 1, price: 14_900 },
] as const;

export const demoQuotes: DemoStep = {
  name: 'quotes',
  async run(context) {
    const { db, daysAgo } = context;
    const dealerId = MAIN_DEALER.id;
    const productOf = async (sku: string) =>
      only(await db.select().from(products).where(eq(products.sku, sku)));
    const [core, archive] = [await productOf('CORE-1Y'), await productOf('ARCH-1Y')];
    const ending = dueLicenses(
      { ...context, actor: { kind: 'system', dealerId } },
      and(eq(licenses.productId, core.id), expiresBy(daysAgo(-60))),
    );
    const due = await db.select().from(ending).orderBy(ending.endsOn, ending.id);
    const customerIds = [...new Set(due.map(({ customerId }) => customerId))];

    for (const [index, { state, age, price, ...extras }] of QUOTES.entries()) {
      const customerId = customerIds[index];
      if (!customerId) return;
      const { contactName } = only(
        await db.select().from(customers).where(eq(customers.id, customerId)),
      );
      const followed = due.filter((license) => license.customerId === customerId);
      const renewal = quoteLine(core, { quantity: followed.length, unit_price: price }, followed);
      const lines = [renewal];
      if ('archives' in extras)
        lines.push(quoteLine(archive, { quantity: extras.archives, unit_price: archive.msrp }));

      const [id, number] = [demoId(`quote ${index}`), 1001 + index];
      const validThrough = addDays(todayIn(ZONE, daysAgo(age)), DEFAULT_QUOTE_DAYS);
      const answeredAt = daysAgo(age - 2);
      await db.insert(quotes).values({
        id,
        dealerId,
        customerId,
        number,
        state,
        lines,
        total: totalOf(lines),
        note: 'This is a demo quote. Nothing in it is a real offer.',
        validThrough,
        expiresAt: endOfDay(validThrough, ZONE),
        createdBy: 'Avery Morgan',
        createdAt: daysAgo(age),
        sentAt: state === 'draft' ? null : daysAgo(age),
        ...('comment' in extras && {
          answeredBy: contactName,
          answeredAt,
          answerComment: extras.comment,
        }),
      });
      if (state !== 'accepted') continue;
      await db.insert(licenseRequests).values({
        id: demoId(`request of quote ${index}`),
        dealerId,
        customerId,
        productId: core.id,
        quantity: renewal.quantity,
        renews: renewal.renews,
        quoteId: id,
        note: `Q-${number}`,
        requestedBy: contactName,
        state: 'valid',
        createdAt: answeredAt,
      });
    }
  },
};
