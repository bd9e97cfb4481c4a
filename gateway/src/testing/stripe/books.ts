import type Stripe from 'stripe';
import { StripeFailure, sum, withId } from './objects';
import type {
  Account,
  Charge,
  Dispute,
  Fields,
  Identified,
  Intent,
  Invoice,
  Refund,
  Reversal,
  Session,
  Some,
  Subscription,
  Transfer,
} from './objects';

export interface StripeEvent {
  type: Stripe.Event.Type;
  object: object;
}

/** What Stripe would hold for one account, in one mode. */
export class StripeBooks {
  readonly platform: Some<Stripe.Account> = {
    charges_enabled: true,
    country: 'US',
    settings: { payouts: { schedule: { interval: 'manual' } } },
  };
  readonly endpoints: (Some<Stripe.WebhookEndpoint> & Identified)[] = [];
  readonly destinations: Some<Stripe.V2.Core.EventDestination>[] = [];
  readonly accounts = new Map<string, Account>();
  readonly coupons = new Map<string, Fields>();
  readonly products = new Map<string, Fields>();
  readonly sessions: Session[] = [];
  readonly setups: (Some<Stripe.SetupIntent> & Identified)[] = [];
  readonly subscriptions: Subscription[] = [];
  readonly invoices: Invoice[] = [];
  readonly intents: Intent[] = [];
  readonly charges: Charge[] = [];
  readonly refunds: Refund[] = [];
  readonly disputes: Dispute[] = [];
  readonly transfers: Transfer[] = [];
  readonly reversals: Reversal[] = [];
  /** Not delivered yet. */
  readonly events: StripeEvent[] = [];
  /** Everything that a field can be expanded to. */
  readonly byId = new Map<string, object>();
  private ids = 0;

  constructor(
    private readonly clock: () => Date,
    readonly mode: 'test' | 'live' = 'test',
  ) {}

  get now(): number {
    return Math.floor(this.clock().getTime() / 1000);
  }

  newId(prefix: string): string {
    return `${prefix}_${this.mode}_${++this.ids}`;
  }

  add<Item extends Identified>(
    items: Item[],
    prefix: string,
    fields: Omit<Item, keyof Identified>,
  ): Item {
    const item = { ...fields, id: this.newId(prefix), created: this.now } as Item;
    items.push(item);
    this.byId.set(item.id, item);
    return item;
  }

  /** An event holds its object as it was at that moment. */
  tell(type: Stripe.Event.Type, object: object): void {
    this.events.push({ type, object: structuredClone(object) });
  }

  collect(intent: Intent): void {
    const fields = { amount: intent.amount, payment_intent: intent.id, transfer_group: null };
    intent.latest_charge = this.add(this.charges, 'ch', fields).id;
    intent.status = 'succeeded';
  }

  /** What has gone back to the payer. */
  returned(chargeId: string): number {
    return sum(
      [...this.refunds, ...this.disputes].filter(
        ({ charge, status }) =>
          charge === chargeId && (status === 'succeeded' || status === 'lost'),
      ),
    );
  }

  refund(chargeId: string, amount: number, metadata: Stripe.Metadata = {}): Refund {
    const { id: charge, payment_intent, amount: charged } = withId(this.charges, chargeId);
    if (this.disputes.some((dispute) => dispute.charge === charge && dispute.status !== 'won'))
      throw new StripeFailure('charge_disputed');
    if (amount > charged - this.returned(charge)) throw new StripeFailure('amount_too_large');
    const fields = { amount, charge, payment_intent, metadata, status: 'succeeded' };
    const refund = this.add(this.refunds, 're', fields);
    this.tell('refund.created', refund);
    return refund;
  }

  /** The payer's bank sends the money back, which can take a month. */
  failRefund(refund: Refund): void {
    refund.status = 'failed';
    this.tell('refund.failed', refund);
  }

  dispute(chargeId: string, amount: number): Dispute {
    const { id: charge, payment_intent } = withId(this.charges, chargeId);
    return this.add(this.disputes, 'dp', {
      amount,
      charge,
      payment_intent,
      status: 'needs_response',
    });
  }

  closeDispute(dispute: Dispute, status: 'won' | 'lost'): void {
    dispute.status = status;
    this.tell('charge.dispute.closed', dispute);
  }

  /** What has been transferred, less what was reversed. */
  transferred(transfers = this.transfers): number {
    return transfers.reduce(
      (net, { amount, amount_reversed }) => net + amount - amount_reversed,
      0,
    );
  }
}
