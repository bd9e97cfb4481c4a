import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { CustomerRecord } from '../../modules/customers/accounts/records';
import {
  sandboxInvoices,
  sandboxMovements,
  sandboxSubscriptions,
} from '../../modules/payments/sandbox/billing-tables';
import {
  monthsAfter,
  movement,
  paidInvoice,
  sandboxId,
  SUBSCRIPTION_PAGE,
  toInvoice,
} from '../../modules/payments/sandbox/books';
import { couponOf } from '../../modules/revenue/codes/codes';
import { invoiceEntry, monthOf, reversalEntry } from '../../modules/revenue/ledger/entries';
import type { Entry } from '../../modules/revenue/ledger/entries';
import { RESULT_PATH } from '../../modules/revenue/subscriptions/subscription-sync';
import { payments, signups, subscriptions, transfers } from '../../modules/revenue/tables';
import type { CodeRecord, PaymentRecord, PlanRecord } from '../../modules/revenue/tables';
import { newToken } from '../../platform/tokens';
import { demoId } from '../random';
import type { DemoContext } from '../step';

export interface Story {
  /** How many invoices it would have had by now. With none, it is an open offer. */
  months: number;
  cameras: number;
  nextCameras?: number;
  code?: CodeRecord;
  ending?: 'ending' | 'ended' | 'past_due';
  cancelledBy?: 'dealer';
  proposedPlan?: PlanRecord;
  takenBack?: 'refund' | 'dispute' | 'refund_failed';
}

const MONTHS_BEFORE_ENDED = 7;
const STATES = { ending: 'active', ended: 'cancelled', past_due: 'past_due' } as const;

/** Writes each story into our books and the sandbox's alike, so the demo goes on from there. */
export class DemoBooks {
  /** In an order that the foreign keys allow. */
  private readonly rows = new Map<PgTable, Record<string, unknown>[]>(
    [
      subscriptions,
      signups,
      payments,
      transfers,
      sandboxSubscriptions,
      sandboxInvoices,
      sandboxMovements,
    ].map((table) => [table, []]),
  );

  constructor(
    private readonly accountId: string,
    private readonly timeZone: string,
  ) {}

  tables(): Iterable<[PgTable, Record<string, unknown>[]]> {
    return this.rows;
  }

  tell(context: DemoContext, customer: CustomerRecord, plan: PlanRecord, story: Story): void {
    const { months, cameras, nextCameras = cameras, code, ending } = story;
    const { dealerId } = customer;
    const id = demoId(`subscription ${customer.id}`);
    const latest = context.daysAgo(context.random.between(2, 24) + context.random.fraction());
    const codeId = code?.id ?? null;
    const offer = { id, dealerId, customerId: customer.id, planId: plan.id, codeId };
    const terms = {
      price: plan.price,
      cameras,
      nextCameras,
      cancelledBy: story.cancelledBy,
      proposedPlanId: story.proposedPlan?.id,
      proposedPrice: story.proposedPlan?.price,
    };
    if (months === 0)
      return this.add(subscriptions, { ...offer, ...terms, status: 'offered', createdAt: latest });

    const key = demoId(`signup ${id}`);
    const providerId = sandboxId('sub', key);
    const token = newToken();
    const state = ending ? STATES[ending] : 'active';
    const cycles = ending === 'ended' ? MONTHS_BEFORE_ENDED : months;
    const startedAt = monthsAfter(latest, 1 - months);
    const createdAt = new Date(startedAt.getTime() - 90 * MINUTE_MS);
    const isEnding = ending === 'ending' || ending === 'ended';
    const running = { startedAt, createdAt, isEnding, periodEnd: monthsAfter(startedAt, cycles) };
    const payUrl = state === 'past_due' ? `${SUBSCRIPTION_PAGE}/${token}` : null;
    const request = {
      key,
      cameras,
      planName: plan.name[customer.lang],
      unitPrice: plan.price,
      coupon: code && couponOf(code),
      email: customer.email,
      language: customer.lang,
      returnUrl: `${context.config.PUBLIC_URL}${RESULT_PATH}/${key}`,
    };
    this.add(subscriptions, { ...offer, ...terms, ...running, providerId, payUrl, status: state });
    this.add(signups, {
      id: key,
      dealerId,
      subscriptionId: id,
      codeId,
      providerId,
      createdAt,
      state: 'complete',
    });
    this.add(sandboxSubscriptions, {
      ...running,
      id: providerId,
      token,
      request,
      state,
      cycles,
      cameras: nextCameras,
    });

    for (let cycle = 0; cycle < cycles; cycle++) {
      const row = paidInvoice({ id: providerId, request, cameras }, cycle);
      if (state === 'past_due' && cycle === cycles - 1)
        row.invoice = { ...row.invoice, state: 'failed', chargeId: null };
      this.add(sandboxInvoices, row);
      const entry = invoiceEntry(offer, row.id, toInvoice(row), plan);
      const payment = this.post(entry, monthsAfter(startedAt, cycle), this.accountId);
      if (story.takenBack && cycle === cycles - 2) this.takeBack(payment, story.takenBack);
    }
  }

  private takeBack(payment: PaymentRecord, how: NonNullable<Story['takenBack']>): void {
    const hasFailed = how === 'refund_failed';
    const kind = hasFailed ? 'refund' : how;
    const amount = kind === 'dispute' ? payment.charged : Math.round(payment.charged / 4);
    const target = payment.chargeId ?? '';
    const moved = movement({ kind, amount, hasFailed, target, key: payment.id });
    const daysLater = (days: number): Date => new Date(payment.postedAt.getTime() + days * DAY_MS);
    this.add(sandboxMovements, moved);
    this.post(
      reversalEntry(payment, { id: moved.id, status: kind }, 0, amount),
      daysLater(9),
      sandboxId('tr', `transfer-${payment.id}`),
    );
    if (!hasFailed) return;
    const undone = reversalEntry(payment, { id: moved.id, status: how }, amount, -amount);
    this.post(undone, daysLater(13), this.accountId);
  }

  private post(entry: Entry, postedAt: Date, target: string): PaymentRecord {
    const again = entry.status === 'refund_failed' ? ' failed' : '';
    const id = demoId(`payment ${entry.sourceId}${again}`);
    const payment = { ...entry, id, postedAt, month: monthOf(postedAt, this.timeZone) };
    this.add(payments, payment);
    if (entry.dealerNet !== 0) {
      const kind = entry.dealerNet < 0 ? 'reversal' : 'transfer';
      const amount = Math.abs(entry.dealerNet);
      const moved = movement({ kind, target, amount, key: `transfer-${id}` });
      this.add(sandboxMovements, moved);
      this.add(transfers, { paymentId: id, dealerId: entry.dealerId, providerId: moved.id });
    }
    return payment;
  }

  private add<Table extends PgTable>(table: Table, row: Table['$inferInsert']): void {
    this.rows.get(table)?.push(row);
  }
}
