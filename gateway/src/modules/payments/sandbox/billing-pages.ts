import type { Language } from '@portal/shared-contracts/i18n';
import { ACCOUNT_STATE_LABELS } from '@portal/shared-contracts/revenue';
import { id as anId } from '@portal/shared-contracts/schema';
import { eq, inArray, or } from 'drizzle-orm';
import { dollars, found, handlePage, html, translate } from '../../../platform';
import type { Db, Html, Page, PageContext, Router, Services, Wording } from '../../../platform';
import { handlePaymentEvent } from '../events';
import {
  sandboxAccountLinks,
  sandboxAccounts,
  sandboxMovements,
  sandboxSubscriptions,
} from './billing-tables';
import { ACCOUNT_PAGE, currentState, paidInvoice, SUBSCRIPTION_PAGE } from './books';
import { pathOf } from './checkout-page';
import { bill, changeCard, payOverdue } from './renewals';

const ACCOUNT_OUTCOMES = ['active', 'pending', 'failed', 'incomplete'] as const;

const outcomeButton = (value: string, label: string, isMain: boolean): Html =>
  html`<button name="outcome" value="${value}" class="${!isMain && 'secondary'}">${label}</button>`;

const testPage = (language: Language, returnUrl: string, content: Html): Page => ({
  language,
  title: translate('payments:sandbox.title', language),
  content: html`<p>${translate('payments:sandbox.notice', language)}</p>
    ${content}
    <p>
      <a href="${pathOf(returnUrl)}">${translate('payments:sandbox.billing.back', language)}</a>
    </p>`,
});

/** What has been transferred to the account, less what was reversed. */
export async function sandboxBalance(db: Db, accountId: string): Promise<number> {
  const { id, target } = sandboxMovements;
  const isTransfer = eq(target, accountId);
  const rows = await db
    .select()
    .from(sandboxMovements)
    .where(
      or(isTransfer, inArray(target, db.select({ id }).from(sandboxMovements).where(isTransfer))),
    );
  return rows.reduce((sum, { kind, amount }) => sum + (kind === 'transfer' ? amount : -amount), 0);
}

const linkIn = ({ input }: PageContext) => eq(sandboxAccountLinks.token, String(input.token));

/** Stands for both the onboarding and the dashboard, and can put the account in any state. */
const accountPage = {
  async show(context: PageContext): Promise<Page> {
    const { db, language } = context;
    const { id, state, returnUrl } = found(
      await db
        .select({
          id: sandboxAccounts.id,
          state: sandboxAccounts.state,
          returnUrl: sandboxAccountLinks.returnUrl,
        })
        .from(sandboxAccountLinks)
        .innerJoin(sandboxAccounts, eq(sandboxAccounts.id, sandboxAccountLinks.accountId))
        .where(linkIn(context)),
    );
    const standing = translate('payments:sandbox.account.status', language, {
      state: ACCOUNT_STATE_LABELS[state][language],
      balance: dollars(await sandboxBalance(db, id), language),
    });
    const buttons = ACCOUNT_OUTCOMES.map((outcome) =>
      outcomeButton(
        outcome,
        translate(`payments:sandbox.account.outcome.${outcome}`, language),
        outcome === 'active',
      ),
    );
    return testPage(
      language,
      returnUrl,
      html`<p><strong>${standing}</strong></p>
        <form method="post">${buttons}</form>`,
    );
  },

  async act(context: PageContext): Promise<{ redirect: string }> {
    const { db, jobs, input } = context;
    const { accountId, returnUrl } = found(
      await db.delete(sandboxAccountLinks).where(linkIn(context)).returning(),
    );
    const state = ACCOUNT_OUTCOMES.find((outcome) => outcome === input.outcome);
    if (state) {
      await db.update(sandboxAccounts).set({ state }).where(eq(sandboxAccounts.id, accountId));
      await jobs.enqueue(db, handlePaymentEvent, { type: 'account.changed', accountId });
    }
    return { redirect: pathOf(returnUrl) };
  },
};

const selectSubscription = ({ db, input }: PageContext) =>
  db
    .select()
    .from(sandboxSubscriptions)
    .where(eq(sandboxSubscriptions.token, String(input.token)));

const cardKeyIn = ({ input }: PageContext): string | undefined => anId.safeParse(input.card).data;

const subscriptionPage = {
  async show(context: PageContext): Promise<Page> {
    const subscription = found(await selectSubscription(context));
    const { planName, unitPrice, language, returnUrl } = subscription.request;
    const { gross, discount } = paidInvoice(subscription, 0).invoice;
    const text = (wording: Wording, cents = gross - discount): string =>
      translate(wording, language, { amount: dollars(cents, language) });
    const choices: Record<string, Html[]> = {
      open: [
        outcomeButton('paid', text('payments:sandbox.billing.subscribe'), true),
        outcomeButton(
          'declining',
          text('payments:sandbox.billing.subscribe-with-declining-card'),
          false,
        ),
      ],
      past_due: [outcomeButton('paid', text('payments:sandbox.billing.pay-overdue'), true)],
      card: [
        outcomeButton('paid', text('payments:sandbox.billing.use-card'), true),
        outcomeButton('declining', text('payments:sandbox.billing.use-declining-card'), false),
      ],
    };
    const step = cardKeyIn(context) ? 'card' : currentState(subscription, context.now);
    return testPage(
      language,
      returnUrl,
      html`<h2>${planName}</h2>
        <p>${subscription.cameras} × ${dollars(unitPrice, language)}</p>
        ${discount > 0 && html`<p>${text('payments:sandbox.billing.discount', discount)}</p>`}
        <form method="post">
          ${choices[step] ?? text('payments:sandbox.billing.nothing-due')}
        </form>`,
    );
  },

  async act(context: PageContext): Promise<{ redirect: string }> {
    const subscription = found(await selectSubscription(context).for('update'));
    const state = currentState(subscription, context.now);
    const isDeclining = context.input.outcome === 'declining';
    const key = cardKeyIn(context);
    if (key) {
      await changeCard(context, subscription, { cardKey: key, isDeclining });
      return { redirect: `${pathOf(subscription.request.returnUrl)}?card=${key}` };
    }
    if (state === 'open') await bill(context, { ...subscription, isDeclining });
    if (state === 'past_due') await payOverdue(context, subscription);
    return { redirect: pathOf(subscription.request.returnUrl) };
  },
};

export function serveSandboxBilling(router: Router, services: Services): void {
  handlePage(router, services, `${ACCOUNT_PAGE}/:token`, accountPage);
  handlePage(router, services, `${SUBSCRIPTION_PAGE}/:token`, subscriptionPage);
}
