import type Stripe from 'stripe';

/** Only the fields that we read, each checked against the SDK's own type. */
export type Some<Whole> = Whole extends (infer Item)[]
  ? Some<Item>[]
  : Whole extends string | number | boolean
    ? Whole
    : { [Field in keyof Whole]?: Some<Whole[Field]> };

export interface Identified {
  id: string;
  created: number;
}

/** A request's form fields, under Stripe's bracketed names. */
export type Fields = Record<string, string | undefined>;

/** A `declining` card pays the first invoice only. A `debit` takes days to succeed or fail. */
export type PaymentMethod = 'paid' | 'declining' | 'debit';

export type Session = Some<Stripe.Checkout.Session> & Identified & { form: Fields };
export type Intent = Some<Stripe.PaymentIntent> & Identified & { amount: number };
export type Charge = Some<Stripe.Charge> & Identified & { amount: number; payment_intent: string };
export type Invoice = Some<Stripe.Invoice> & Identified & { amount_due: number };
export type Refund = Some<Stripe.Refund> & Identified & { amount: number; charge: string };
export type Dispute = Some<Stripe.Dispute> & Identified & { amount: number; charge: string };
export type Transfer = Some<Stripe.Transfer> &
  Identified & { amount: number; amount_reversed: number };
export type Reversal = Some<Stripe.TransferReversal> & Identified;
export type Account = Some<Stripe.V2.Core.Account> & { id: string };

export interface Item {
  id: string;
  quantity: number;
  current_period_end: number;
  price: { unit_amount: number; product: string };
}

export type Subscription = Omit<Some<Stripe.Subscription>, 'items'> &
  Identified & {
    items: { data: [Item] };
    // Stripe keeps these three elsewhere.
    coupon?: string;
    cycles: number;
    /** What the customer owes, or has as credit when it is negative. */
    balance: number;
  };

export class StripeFailure extends Error {
  constructor(
    readonly code: string,
    readonly status = 400,
  ) {
    super(code);
  }
}

export function present<Found>(found: Found | undefined): Found {
  if (found === undefined) throw new StripeFailure('resource_missing', 404);
  return found;
}

export const withId = <Found extends { id: string }>(items: Found[], id: unknown): Found =>
  present(items.find((item) => item.id === id));

export const metadataOf = (fields: Fields, prefix = 'metadata'): Stripe.Metadata =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, value = '']) =>
      name.startsWith(`${prefix}[`) ? [[name.slice(prefix.length + 1, -1), value]] : [],
    ),
  );

export const sum = (items: { amount?: number }[]): number =>
  items.reduce((total, { amount = 0 }) => total + amount, 0);
