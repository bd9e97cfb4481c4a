import type Stripe from 'stripe';
import { monthsAfter } from '../modules/payments/sandbox/books';

/** Only the fields that we read, each checked against the SDK's own type. */
export type Some<Whole> = Whole extends (infer Item)[]
  ? Some<Item>[]
  : Whole extends string | number | boolean
    ? Whole
    : { [Field in keyof Whole]?: Some<Whole[Field]> };

export type Stored<Whole> = Some<Whole> & { id: string };

/** A request's form fields, under Stripe's bracketed names. */
export type Fields = Record<string, string | undefined>;

export interface StripeSignup {
  id: string;
  status: Stripe.Checkout.Session.Status;
  fields: Fields;
  subscription?: Stored<Stripe.Subscription>;
  cameras: number;
  cycles: number;
  isDeclining: boolean;
}

export const metadataOf = (fields: Fields, prefix = 'metadata'): Stripe.Metadata =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, value = '']) =>
      name.startsWith(`${prefix}[`) ? [[name.slice(prefix.length + 1, -1), value]] : [],
    ),
  );

const seconds = (moment: Date): number => Math.floor(moment.getTime() / 1000);

/** What Stripe would hold, and what it does by itself. It shares no arithmetic with the gateway. */
export class StripeBooks {
  readonly accounts = new Map<string, Stored<Stripe.V2.Core.Account>>();
  readonly coupons = new Map<string, Fields>();
  readonly signups = new Map<string, StripeSignup>();
  readonly invoices = new Map<string, Stored<Stripe.Invoice>>();
  readonly refunds: Stored<Stripe.Refund>[] = [];
  readonly disputes: Stored<Stripe.Dispute>[] = [];
  readonly transfers: Stored<Stripe.Transfer>[] = [];
  readonly reversals: Stored<Stripe.TransferReversal>[] = [];
  /** Not delivered yet. */
  readonly events: { type: Stripe.Event.Type; object: object }[] = [];
  private ids = 0;

  constructor(private readonly clock: () => Date) {}

  newId(prefix: string): string {
    return `${prefix}_${++this.ids}`;
  }

  pay(signup: StripeSignup, isDeclining: boolean): void {
    const metadata = metadataOf(signup.fields, 'subscription_data[metadata]');
    signup.status = 'complete';
    signup.isDeclining = isDeclining;
    signup.subscription = {
      id: this.newId('sub'),
      metadata,
      start_date: seconds(this.clock()),
      cancel_at: null,
      cancel_at_period_end: false,
      ended_at: null,
    };
    const session = { id: signup.id, metadata: metadataOf(signup.fields) };
    this.events.push({ type: 'checkout.session.completed', object: session });
    this.bill(signup, signup.subscription);
  }

  renewAll(): void {
    for (const signup of this.signups.values()) {
      const { subscription } = signup;
      if (!subscription || subscription.status === 'canceled') continue;
      if (subscription.cancel_at_period_end || subscription.status === 'past_due') {
        subscription.status = 'canceled';
        this.events.push({ type: 'customer.subscription.deleted', object: subscription });
      } else this.bill(signup, subscription);
    }
  }

  settle(invoice: Stored<Stripe.Invoice>, subscription: Stored<Stripe.Subscription>): void {
    const payment_intent = { id: this.newId('pi'), latest_charge: this.newId('ch') };
    invoice.status = 'paid';
    invoice.payments = {
      data: invoice.total ? [{ status: 'paid', payment: { payment_intent } }] : [],
    };
    subscription.status = 'active';
    this.events.push({ type: 'invoice.paid', object: { id: invoice.id } });
  }

  periodEnd({ subscription, cycles }: StripeSignup): number {
    return seconds(monthsAfter(new Date((subscription?.start_date ?? 0) * 1000), cycles));
  }

  private discountFor({ fields, cycles }: StripeSignup, subtotal: number): number {
    const coupon = this.coupons.get(fields['discounts[0][coupon]'] ?? '');
    const months = coupon?.duration === 'forever' ? Infinity : (coupon?.duration_in_months ?? 1);
    if (!coupon || cycles >= Number(months)) return 0;
    const off = coupon.amount_off ?? Math.round((subtotal * Number(coupon.percent_off)) / 100);
    return Math.min(Number(off), subtotal);
  }

  private bill(signup: StripeSignup, subscription: Stored<Stripe.Subscription>): void {
    const id = this.newId('in');
    const subtotal =
      Number(signup.fields['line_items[0][price_data][unit_amount]']) * signup.cameras;
    const amount = this.discountFor(signup, subtotal);
    const invoice: Stored<Stripe.Invoice> = {
      id,
      subtotal,
      total: subtotal - amount,
      status: 'open',
      attempt_count: 1,
      hosted_invoice_url: `https://stripe.example/invoice/${signup.id}`,
      total_discount_amounts: amount > 0 ? [{ amount }] : [],
      lines: { data: [{ quantity: signup.cameras }] },
      parent: {
        subscription_details: { subscription: subscription.id, metadata: subscription.metadata },
      },
    };
    this.invoices.set(id, invoice);
    subscription.latest_invoice = invoice;
    this.events.push({ type: 'customer.subscription.updated', object: subscription });
    if (signup.cycles++ > 0 && signup.isDeclining) {
      subscription.status = 'past_due';
      this.events.push({ type: 'invoice.payment_failed', object: { id } });
    } else this.settle(invoice, subscription);
  }
}
