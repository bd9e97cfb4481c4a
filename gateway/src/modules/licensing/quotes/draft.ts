import { addDays } from '@portal/shared-contracts/licenses';
import { isRevisable } from '@portal/shared-contracts/quotes';
import type { QuoteOption } from '@portal/shared-contracts/quotes';
import type { RenewalPeriod } from '@portal/shared-contracts/renewals';
import { MAX_ORDER_CENTS } from '@portal/shared-contracts/rules';
import { and, eq, max } from 'drizzle-orm';
import { dollars, only, recordActivity, refusal } from '../../../platform';
import type { DealerContext, RequestContext } from '../../../platform';
import { lockCustomer, readCustomerRecord } from '../../customers';
import { catalogueOrder, findProduct, findProductOnSale } from '../licenses/catalogue';
import { endOfDay, todayIn } from '../licenses/site-days';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { cameraCoverage, products } from '../licenses/tables';
import type { Product } from '../licenses/tables';
import { totalOf } from '../orders/cart';
import { dueLicenses } from '../renewals/due';
import { endsIn } from '../renewals/period';
import { notOpen } from './refusals';
import { changeQuote, findQuote, selectQuotes } from './rows';
import { quotes } from './tables';
import type { QuoteLine } from './tables';

const FIRST_NUMBER = 1001;

const tooMuch = refusal({
  status: 400,
  code: 'amount_too_large',
  wording: 'licensing:quotes.too-much',
});
const otherCustomer = refusal({
  status: 409,
  code: 'other_customer',
  field: 'customer_id',
  wording: 'licensing:quotes.other-customer',
});
const repeatedLine = (index: number) =>
  refusal({
    status: 400,
    code: 'repeated_line',
    field: `lines.${index}.sku`,
    wording: 'licensing:quotes.repeated-line',
  });
const tooFewDue = (index: number) =>
  refusal({
    status: 409,
    code: 'too_few_due',
    field: `lines.${index}.quantity`,
    wording: 'licensing:quotes.too-few-due',
  });

type Drafting = RequestContext<'POST /cf/v1/dealer-management/quotes'>;
type Subject = RenewalPeriod & { customer_id: string };

/** The earliest end first. */
function dueFor(context: DealerContext, { customer_id, ...period }: Subject) {
  const due = dueLicenses(
    context,
    and(eq(cameraCoverage.customerId, customer_id), endsIn(period, context)),
  );
  return context.db.select().from(due).orderBy(due.endsOn, due.id);
}

export async function quoteOptions(
  context: DealerContext,
  subject: Subject,
): Promise<QuoteOption[]> {
  const customer = await readCustomerRecord(context, subject.customer_id);
  const due = await dueFor(context, subject);
  const earlier = await selectQuotes(context, eq(quotes.customerId, customer.id));
  const quoted = earlier.flatMap(({ lines }) => lines);

  return (await context.db.select().from(products).orderBy(catalogueOrder))
    .map((product) => ({
      ...product,
      on_sale: product.onSale,
      due: due.filter(({ sku }) => sku === product.sku).length,
      partner_price: product.partnerPrice,
      unit_price: quoted.find(({ sku }) => sku === product.sku)?.unit_price ?? product.msrp,
    }))
    .filter((option) => option.on_sale || option.due > 0);
}

/** With licenses to follow, the earliest end first, it is a renewal. */
export function quoteLine(
  { id: productId, sku, type, years, partnerPrice }: Product,
  { quantity, unit_price }: Pick<QuoteLine, 'quantity' | 'unit_price'>,
  followed: { id: string; endsOn: string }[] = [],
): QuoteLine {
  const [first, last] = [followed[0]?.endsOn, followed.at(-1)?.endsOn];
  const ends = first && last ? { first, last } : null;
  return {
    kind: ends ? 'renewal' : 'new',
    productId,
    sku,
    type,
    years,
    quantity,
    unit_price,
    amount: quantity * unit_price,
    unitCost: partnerPrice,
    ends,
    renews: ends && followed.map(({ id }) => id),
  };
}

async function readLines(context: Drafting): Promise<QuoteLine[]> {
  const { db, body } = context;
  const due = await dueFor(context, body);
  const lines: QuoteLine[] = [];
  for (const [index, line] of body.lines.entries()) {
    const { kind, sku, quantity } = line;
    if (lines.some((other) => other.kind === kind && other.sku === sku))
      throw repeatedLine(index)();
    if (kind === 'new') {
      lines.push(quoteLine(await findProductOnSale(db, sku), line));
      continue;
    }
    const product = await findProduct(db, sku);
    const alike = due.filter((license) => license.sku === sku);
    if (alike.length < quantity) throw tooFewDue(index)({ due: alike.length });
    lines.push(quoteLine(product, line, alike.slice(0, quantity)));
  }
  return lines;
}

/** A quote never changes, so a correction is a new one that withdraws it. Returns the new one's id. */
export async function draftQuote(context: Drafting): Promise<string> {
  const { db, now, actor, body, language } = context;
  // In the order in which a customer's answer takes them.
  const customer = await lockCustomer(context, body.customer_id);
  await lockPoolAndAnnounce(context);

  if (body.replaced_quote_id) {
    const replaced = await findQuote(context, body.replaced_quote_id);
    if (replaced.customerId !== customer.id) throw otherCustomer();
    if (!isRevisable(replaced.state)) throw notOpen(replaced, language);
    await changeQuote(context, replaced, { state: 'withdrawn' });
  }

  const lines = await readLines(context);
  const total = totalOf(lines);
  if (total > MAX_ORDER_CENTS) throw tooMuch({ max: dollars(MAX_ORDER_CENTS, language) });
  const { last } = only(await db.select({ last: max(quotes.number) }).from(quotes));
  const validThrough = addDays(todayIn(actor.timeZone, now), body.valid_days);
  const { id } = only(
    await db
      .insert(quotes)
      .values({
        dealerId: actor.dealerId,
        customerId: customer.id,
        number: last ? last + 1 : FIRST_NUMBER,
        state: 'draft',
        lines,
        total,
        note: body.note,
        validThrough,
        expiresAt: endOfDay(validThrough, actor.timeZone),
        createdBy: actor.name,
        createdAt: now,
      })
      .returning(),
  );
  const { number: name } = await findQuote(context, id);
  await recordActivity(context, 'quote.drafted', { id, customerId: customer.id, name });
  return id;
}
