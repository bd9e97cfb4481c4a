import { endSubscription } from './billing';
import type { StripeBooks } from './books';
import { metadataOf, present, StripeFailure, sum, withId } from './objects';
import type { Fields, Identified } from './objects';

export type Route = `${'GET' | 'POST' | 'DELETE'} /${string}`;
type Routes = Record<Route, (request: { id: string; fields: Fields }) => object>;

const PAGE_SIZE = { default: 10, most: 100 };
const MAX_COUPON_NAME_LENGTH = 40;

/** A page, newest first, of the items that match the given ones of `filters`. */
function page<Item extends Identified>(
  items: Item[],
  fields: Fields,
  ...filters: (keyof Item & string)[]
): object {
  const limit = Number(fields.limit ?? PAGE_SIZE.default);
  if (limit > PAGE_SIZE.most) throw new StripeFailure('parameter_invalid_integer');
  const matching = items
    .filter(({ created }) => created >= Number(fields['created[gte]'] ?? 0))
    .filter((item) => filters.every((name) => !fields[name] || item[name] === fields[name]))
    .reverse();
  const start = matching.findIndex(({ id }) => id === fields.starting_after) + 1;
  const data = matching.slice(start, start + limit);
  return { object: 'list', data, has_more: start + limit < matching.length };
}

function createNamed(named: Map<string, Fields>, fields: Fields): object {
  const id = present(fields.id);
  if (named.has(id)) throw new StripeFailure('resource_already_exists');
  named.set(id, fields);
  return fields;
}

function totalOf(fields: Fields, line = 0): number {
  const quantity = fields[`line_items[${line}][quantity]`];
  const price = fields[`line_items[${line}][price_data][unit_amount]`];
  return quantity ? Number(quantity) * Number(price) + totalOf(fields, line + 1) : 0;
}

const accountRoutes = (books: StripeBooks): Routes => ({
  'GET /v1/account': () => books.platform,
  'GET /v1/webhook_endpoints': ({ fields }) => page(books.endpoints, fields),
  'GET /v2/core/event_destinations': ({ fields }) => ({
    data: books.destinations.map((destination) =>
      Object.values(fields).includes('webhook_endpoint.url')
        ? destination
        : { ...destination, webhook_endpoint: {} },
    ),
  }),
  'GET /v2/core/accounts': () => ({ data: [...books.accounts.values()] }),
  'POST /v2/core/accounts': () => {
    const account = { id: books.newId('acct') };
    books.accounts.set(account.id, account);
    return account;
  },
  'GET /v2/core/accounts/:id': ({ id, fields }) => {
    const account = present(books.accounts.get(id));
    return Object.values(fields).includes('requirements') ? account : { id };
  },
  'POST /v2/core/account_links': ({ fields }) => {
    const { id, closed } = present(books.accounts.get(fields.account ?? ''));
    if (closed) throw new StripeFailure('account_closed');
    return { url: `https://stripe.example/${books.newId('link')}/${id}` };
  },
});

const checkoutRoutes = (books: StripeBooks): Routes => ({
  'POST /v1/checkout/sessions': ({ fields }) => {
    // A new account has Managed Payments on, which needs a tax code for each product.
    if (fields['managed_payments[enabled]'] !== 'false')
      throw new StripeFailure('tax_code_missing');
    if (fields.mode === 'setup' && !fields.currency) throw new StripeFailure('parameter_missing');
    const coupon = fields['discounts[0][coupon]'];
    if (coupon) present(books.coupons.get(coupon));
    const session = books.add(books.sessions, 'cs', {
      form: fields,
      mode: fields.mode,
      status: 'open',
      payment_status: 'unpaid',
      amount_total: totalOf(fields),
      client_reference_id: fields.client_reference_id ?? null,
      metadata: metadataOf(fields),
      payment_intent: null,
      subscription: null,
    });
    return Object.assign(session, { url: `https://stripe.example/pay/${session.id}` });
  },
  'GET /v1/checkout/sessions': ({ fields }) =>
    page(books.sessions, fields, 'status', 'subscription'),
  'GET /v1/checkout/sessions/:id': ({ id }) => withId(books.sessions, id),
  'POST /v1/checkout/sessions/:id/expire': ({ id }) => {
    const session = withId(books.sessions, id);
    if (session.status !== 'open') throw new StripeFailure('checkout_session_not_open');
    return Object.assign(session, { status: 'expired' });
  },
});

function updateSubscription(books: StripeBooks, id: string, fields: Fields): object {
  const subscription = withId(books.subscriptions, id);
  if (subscription.status === 'canceled')
    throw new StripeFailure('invalid_canceled_subscription_fields');
  const [item] = subscription.items.data;
  const product = fields['items[0][price_data][product]'];
  const quantity = fields['items[0][quantity]'];
  if ((product ?? quantity) && fields.proration_behavior !== 'none')
    throw new StripeFailure('prorated');
  if (product) {
    present(books.products.get(product));
    // A new price resets the quantity, unless one comes with it.
    Object.assign(item, {
      quantity: 1,
      price: { product, unit_amount: Number(fields['items[0][price_data][unit_amount]']) },
    });
  }
  item.quantity = Number(quantity ?? item.quantity);
  if (fields.cancel_at_period_end)
    subscription.cancel_at_period_end = fields.cancel_at_period_end === 'true';
  if (fields.cancel_at === '') subscription.cancel_at = null;
  subscription.default_payment_method =
    fields.default_payment_method ?? subscription.default_payment_method;
  if (fields['payment_settings[save_default_payment_method]'] === 'on_subscription')
    subscription.payment_settings = { save_default_payment_method: 'on_subscription' };
  books.tell('customer.subscription.updated', subscription);
  return subscription;
}

const subscriptionRoutes = (books: StripeBooks): Routes => ({
  'POST /v1/coupons': ({ fields }) => {
    if ((fields.name ?? '').length > MAX_COUPON_NAME_LENGTH)
      throw new StripeFailure('name_too_long');
    return createNamed(books.coupons, fields);
  },
  'POST /v1/coupons/:id': ({ id, fields }) => Object.assign(present(books.coupons.get(id)), fields),
  'POST /v1/products': ({ fields }) => createNamed(books.products, fields),
  'POST /v1/products/:id': ({ id, fields }) =>
    Object.assign(present(books.products.get(id)), fields),

  'GET /v1/subscriptions/:id': ({ id }) => withId(books.subscriptions, id),
  'POST /v1/subscriptions/:id': ({ id, fields }) => updateSubscription(books, id, fields),
  'DELETE /v1/subscriptions/:id': ({ id }) => {
    const subscription = withId(books.subscriptions, id);
    if (subscription.status === 'canceled') throw new StripeFailure('resource_missing', 404);
    endSubscription(books, subscription);
    return subscription;
  },

  'GET /v1/invoices': ({ fields }) =>
    page(
      books.invoices.map((invoice) => ({ ...invoice, payments: undefined })),
      fields,
    ),
  'GET /v1/invoices/:id': ({ id, fields }) => {
    const invoice = withId(books.invoices, id);
    return fields['expand[0]']?.startsWith('payments')
      ? invoice
      : { ...invoice, payments: undefined };
  },
});

function createTransfer(books: StripeBooks, fields: Fields): object {
  const { destination = '', source_transaction = null } = fields;
  const amount = Number(fields.amount);
  const { closed, configuration } = present(books.accounts.get(destination));
  const status = configuration?.recipient?.capabilities?.stripe_balance?.stripe_transfers?.status;
  if (closed || status !== 'active')
    throw new StripeFailure('insufficient_capabilities_for_transfer');

  let group = fields.transfer_group ?? null;
  if (source_transaction) {
    const charge = withId(books.charges, source_transaction);
    const earlier = books.transfers.filter((transfer) => transfer.source_transaction === charge.id);
    if (sum(earlier) + amount > charge.amount) throw new StripeFailure('amount_too_large');
    group = charge.transfer_group ??= `group_${charge.payment_intent}`;
  }
  return books.add(books.transfers, 'tr', {
    amount,
    amount_reversed: 0,
    destination,
    source_transaction,
    transfer_group: group,
    metadata: metadataOf(fields),
  });
}

const moneyRoutes = (books: StripeBooks): Routes => ({
  'GET /v1/charges/:id': ({ id }) => withId(books.charges, id),
  'GET /v1/refunds': ({ fields }) => page(books.refunds, fields, 'charge', 'payment_intent'),
  'POST /v1/refunds': ({ fields }) => {
    const charge =
      fields.charge ?? (withId(books.intents, fields.payment_intent).latest_charge as string);
    return books.refund(charge, Number(fields.amount), metadataOf(fields));
  },
  'GET /v1/disputes': ({ fields }) => page(books.disputes, fields, 'charge', 'payment_intent'),

  'GET /v1/transfers': ({ fields }) =>
    page(books.transfers, fields, 'destination', 'transfer_group'),
  'POST /v1/transfers': ({ fields }) => createTransfer(books, fields),
  'GET /v1/transfers/:id': ({ id }) => withId(books.transfers, id),
  'GET /v1/transfers/:id/reversals': ({ id, fields }) =>
    page(books.reversals, { ...fields, transfer: id }, 'transfer'),
  'POST /v1/transfers/:id/reversals': ({ id, fields }) => {
    const transfer = withId(books.transfers, id);
    const amount = Number(fields.amount);
    if (amount < 1 || amount > books.transferred([transfer]))
      throw new StripeFailure('amount_too_large');
    transfer.amount_reversed += amount;
    return books.add(books.reversals, 'trr', {
      amount,
      transfer: id,
      metadata: metadataOf(fields),
    });
  },
});

export const routesOver = (books: StripeBooks): Routes => ({
  ...accountRoutes(books),
  ...checkoutRoutes(books),
  ...subscriptionRoutes(books),
  ...moneyRoutes(books),
});
