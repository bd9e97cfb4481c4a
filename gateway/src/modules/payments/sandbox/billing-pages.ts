import type { Language, Localized } from '@portal/shared-contracts/i18n';
import { ACCOUNT_STATE_LABELS } from '@portal/shared-contracts/revenue';
import { eq, inArray, or } from 'drizzle-orm';
import { dollars, found, handlePage, html, say, words } from '../../../platform';
import type { Db, Html, Page, PageContext, Router, Services } from '../../../platform';
import { handlePaymentEvent } from '../events';
import {
  sandboxAccountLinks,
  sandboxAccounts,
  sandboxMovements,
  sandboxSubscriptions,
} from './billing-tables';
import { ACCOUNT_PAGE, currentState, paidInvoice, SUBSCRIPTION_PAGE } from './books';
import { pathOf, TEXT as CHECKOUT_TEXT } from './checkout-page';
import { bill, payOverdue } from './renewals';

const ACCOUNT_OUTCOMES = [
  ['active', words('Approve the account', '批准账户')],
  ['pending', words('Put it under review', '提交审核')],
  ['failed', words('Fail its verification', '模拟审核未通过')],
  ['incomplete', words('Leave it incomplete', '保持资料不完整')],
] as const;

const TEXT = {
  account: words(
    'Account status: {{state}}. Transferred so far: {{balance}}.',
    '账户状态：{{state}}。累计转入：{{balance}}。',
  ),
  subscribe: words('Pay {{amount}} and subscribe', '支付 {{amount}} 并订阅'),
  discount: words('Discount: {{amount}}', '折扣：{{amount}}'),
  declining: words('Subscribe with a card that declines renewals', '使用续费会被拒的卡订阅'),
  overdue: words('Pay the overdue invoice', '支付逾期账单'),
  nothingDue: words('There is nothing to pay here.', '此处没有待支付的款项。'),
  back: words('Go back', '返回'),
};

const outcomeButton = (value: string, label: string, isMain: boolean): Html =>
  html`<button name="outcome" value="${value}" class="${!isMain && 'secondary'}">${label}</button>`;

const testPage = (language: Language, returnUrl: string, content: Html): Page => ({
  language,
  title: say(CHECKOUT_TEXT.title, language),
  content: html`<p>${say(CHECKOUT_TEXT.notice, language)}</p>
    ${content}
    <p><a href="${pathOf(returnUrl)}">${say(TEXT.back, language)}</a></p>`,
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
    const standing = say(TEXT.account, language, {
      state: ACCOUNT_STATE_LABELS[state][language],
      balance: dollars(await sandboxBalance(db, id), language),
    });
    const buttons = ACCOUNT_OUTCOMES.map(([outcome, label]) =>
      outcomeButton(outcome, label[language], outcome === 'active'),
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
    const state = ACCOUNT_OUTCOMES.find(([outcome]) => outcome === input.outcome)?.[0];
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

const subscriptionPage = {
  async show(context: PageContext): Promise<Page> {
    const subscription = found(await selectSubscription(context));
    const { planName, unitPrice, language, returnUrl } = subscription.request;
    const { gross, discount } = paidInvoice(subscription, 0).invoice;
    const text = (wording: Localized, cents = gross - discount): string =>
      say(wording, language, { amount: dollars(cents, language) });
    const choices: Record<string, Html[]> = {
      open: [
        outcomeButton('paid', text(TEXT.subscribe), true),
        outcomeButton('declining', text(TEXT.declining), false),
      ],
      past_due: [outcomeButton('paid', text(TEXT.overdue), true)],
    };
    return testPage(
      language,
      returnUrl,
      html`<h2>${planName}</h2>
        <p>${subscription.cameras} × ${dollars(unitPrice, language)}</p>
        ${discount > 0 && html`<p>${text(TEXT.discount, discount)}</p>`}
        <form method="post">
          ${choices[currentState(subscription, context.now)] ?? text(TEXT.nothingDue)}
        </form>`,
    );
  },

  async act(context: PageContext): Promise<{ redirect: string }> {
    const subscription = found(await selectSubscription(context).for('update'));
    const state = currentState(subscription, context.now);
    const isDeclining = context.input.outcome === 'declining';
    if (state === 'open') await bill(context, { ...subscription, isDeclining });
    if (state === 'past_due') await payOverdue(context, subscription);
    return { redirect: pathOf(subscription.request.returnUrl) };
  },
};

export function serveSandboxBilling(router: Router, services: Services): void {
  handlePage(router, services, `${ACCOUNT_PAGE}/:token`, accountPage);
  handlePage(router, services, `${SUBSCRIPTION_PAGE}/:token`, subscriptionPage);
}
