// What Stripe does when people pay and when time passes. It shares no arithmetic with the gateway.
import { DateTime } from 'luxon';
import type { StripeBooks } from './books';
import { metadataOf, present, withId } from './objects';
import type { Intent, Invoice, PaymentMethod, Session, Subscription } from './objects';

/** Less than this isn't charged, and is added to the next invoice. */
const MINIMUM_CHARGE = 50;

const subscriptionOf = (books: StripeBooks, { parent }: Invoice): Subscription =>
  withId(books.subscriptions, parent?.subscription_details?.subscription);

const intentOf = (books: StripeBooks, { payments }: Invoice): Intent =>
  withId(books.intents, payments?.data?.[0]?.payment?.payment_intent);

function discountFor(books: StripeBooks, subscription: Subscription, subtotal: number): number {
  const coupon = books.coupons.get(subscription.coupon ?? '');
  const months = coupon?.duration === 'forever' ? Infinity : (coupon?.duration_in_months ?? 1);
  if (!coupon || subscription.cycles >= Number(months)) return 0;
  const off = coupon.amount_off ?? Math.round((subtotal * Number(coupon.percent_off)) / 100);
  return Math.min(Number(off), subtotal);
}

function markPaid(books: StripeBooks, invoice: Invoice): void {
  invoice.status = 'paid';
  invoice.amount_paid = invoice.amount_due;
  const subscription = subscriptionOf(books, invoice);
  if (subscription.status === 'past_due') subscription.status = 'active';
  books.tell('invoice.paid', invoice);
}

/** On the invoice's page, or when a bank debit arrives. */
export function payInvoice(books: StripeBooks, invoice: Invoice, card?: PaymentMethod): void {
  books.collect(intentOf(books, invoice));
  Object.assign(present(invoice.payments?.data?.[0]), {
    status: 'paid',
    amount_paid: invoice.amount_due,
  });
  const subscription = subscriptionOf(books, invoice);
  if (card && subscription.payment_settings?.save_default_payment_method === 'on_subscription')
    subscription.default_payment_method = card;
  markPaid(books, invoice);
}

/** The operator marks it as paid in the dashboard. */
export function payOutsideStripe(books: StripeBooks, invoice: Invoice): void {
  invoice.amount_paid_off_stripe = invoice.amount_due;
  markPaid(books, invoice);
}

/** A first debit that fails voids its invoice, and leaves the subscription active. */
export function failInvoice(books: StripeBooks, invoice: Invoice): void {
  intentOf(books, invoice).status = 'requires_payment_method';
  books.tell('invoice.payment_failed', invoice);
  const subscription = subscriptionOf(books, invoice);
  if (invoice.billing_reason === 'subscription_create') {
    invoice.status = 'void';
    books.tell('invoice.voided', invoice);
  } else if (subscription.status === 'active') subscription.status = 'past_due';
}

function draftInvoice(books: StripeBooks, subscription: Subscription): Invoice {
  const { id, metadata, cycles, items } = subscription;
  const [{ quantity, price }] = items.data;
  const subtotal = price.unit_amount * quantity;
  const discount = discountFor(books, subscription, subtotal);
  const owed = subtotal - discount + subscription.balance;
  const due = owed < MINIMUM_CHARGE ? 0 : owed;
  subscription.balance = owed - due;
  const invoice = books.add(books.invoices, 'in', {
    status: 'open',
    billing_reason: cycles === 0 ? 'subscription_create' : 'subscription_cycle',
    subtotal,
    total: subtotal - discount,
    amount_due: due,
    amount_paid: 0,
    attempt_count: due > 0 ? 1 : 0,
    total_discount_amounts: discount > 0 ? [{ amount: discount }] : [],
    lines: {
      data: [
        {
          quantity,
          amount: subtotal,
          pricing: { price_details: { product: price.product } },
          parent: { subscription_item_details: { proration: false } },
        },
      ],
    },
    payments: { data: [] },
    parent: { subscription_details: { subscription: id, metadata } },
  });
  invoice.hosted_invoice_url = `https://stripe.example/invoice/${invoice.id}`;
  return invoice;
}

function bill(books: StripeBooks, subscription: Subscription): void {
  const invoice = draftInvoice(books, subscription);
  const start = DateTime.fromSeconds(subscription.created, { zone: 'utc' });
  const isFirst = subscription.cycles++ === 0;
  subscription.items.data[0].current_period_end = start
    .plus({ months: subscription.cycles })
    .toSeconds();
  subscription.latest_invoice = invoice.id;
  books.tell('customer.subscription.updated', subscription);
  if (invoice.amount_due === 0) return markPaid(books, invoice);

  const { id } = books.add(books.intents, 'pi', {
    amount: invoice.amount_due,
    status: 'processing',
  });
  invoice.payments = { data: [{ status: 'open', payment: { payment_intent: id } }] };
  const method = subscription.default_payment_method;
  if (method === 'declining' && !isFirst) failInvoice(books, invoice);
  else if (method !== 'debit') payInvoice(books, invoice);
}

function subscribe(books: StripeBooks, { form }: Session, method: PaymentMethod): Subscription {
  const price = {
    unit_amount: Number(form['line_items[0][price_data][unit_amount]']),
    product: books.newId('prod'),
  };
  const quantity = Number(form['line_items[0][quantity]']);
  return books.add(books.subscriptions, 'sub', {
    status: 'active',
    customer: books.newId('cus'),
    metadata: metadataOf(form, 'subscription_data[metadata]'),
    items: { data: [{ id: books.newId('si'), quantity, price, current_period_end: 0 }] },
    default_payment_method: method,
    payment_settings: { save_default_payment_method: 'off' },
    start_date: books.now,
    cancel_at: null,
    cancel_at_period_end: false,
    ended_at: null,
    coupon: form['discounts[0][coupon]'],
    cycles: 0,
    balance: 0,
  });
}

/** The bank answers on a one-time payment. */
export function decideDebit(
  books: StripeBooks,
  session: Session,
  outcome: 'succeeded' | 'failed',
): void {
  const intent = withId(books.intents, session.payment_intent);
  if (outcome === 'failed') intent.status = 'requires_payment_method';
  else {
    books.collect(intent);
    session.payment_status = 'paid';
  }
  books.tell(`checkout.session.async_payment_${outcome}`, session);
}

export function completeSession(books: StripeBooks, session: Session, method: PaymentMethod): void {
  session.status = 'complete';
  if (session.mode === 'setup') {
    const fields = { status: 'succeeded', payment_method: method } as const;
    session.setup_intent = books.add(books.setups, 'seti', fields).id;
  } else if (session.mode === 'subscription') {
    const subscription = subscribe(books, session, method);
    session.subscription = subscription.id;
    bill(books, subscription);
  } else {
    const intent = books.add(books.intents, 'pi', {
      amount: session.amount_total ?? 0,
      status: 'processing',
      description: session.form['payment_intent_data[description]'],
    });
    session.payment_intent = intent.id;
    if (method !== 'debit') {
      books.collect(intent);
      session.payment_status = 'paid';
    }
  }
  books.tell('checkout.session.completed', session);
}

export function endSubscription(books: StripeBooks, subscription: Subscription): void {
  subscription.status = 'canceled';
  subscription.ended_at = books.now;
  books.tell('customer.subscription.deleted', subscription);
}

/** A subscription that is ending, or is still unpaid after a whole period, ends. Others renew. */
export function renewDue(books: StripeBooks): void {
  for (const subscription of books.subscriptions) {
    const { status, items, cancel_at_period_end: isEnding } = subscription;
    if (status === 'canceled' || items.data[0].current_period_end > books.now) continue;
    if (isEnding || status === 'past_due') endSubscription(books, subscription);
    else bill(books, subscription);
  }
}
