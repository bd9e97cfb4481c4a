import { fitsDealerShare, LIVE_STATUSES } from '@portal/shared-contracts/revenue';
import { and, eq, inArray } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { dollars, html } from '../../../platform';
import type { Html, Wording } from '../../../platform';
import { form, pageFor, withToken } from '../../customers';
import type { CustomerAction, Visit } from '../../customers';
import { findAccount } from '../account/account';
import { couponOf, lockCodeNamed } from '../codes/codes';
import { pricingOf } from '../plans/plans';
import { signups, subscriptions } from '../tables';
import { SUBSCRIPTION_PATH, termsOf } from './mails';
import { lockSubscription, nextAmount, selectSubscriptions } from './subscription-records';
import type { FullSubscription } from './subscription-records';
import { syncSubscription } from './subscription-sync';
import { abandonSignup, cancelSubscription } from './subscriptions';

async function findLive({ db, customer }: Visit): Promise<FullSubscription | undefined> {
  const isLive = and(
    eq(subscriptions.customerId, customer.id),
    inArray(subscriptions.status, LIVE_STATUSES),
  );
  return (await selectSubscriptions(db, isLive))[0];
}

async function takesSignups({ db, customer }: Visit): Promise<boolean> {
  return (await findAccount(db, customer.dealerId))?.state === 'active';
}

const button = (
  { text }: Visit,
  answer: 'subscribe' | 'restart' | 'cancel',
  kind?: 'secondary',
): Html =>
  html`<button class="${kind}" name="answer" value="${answer}">
    ${text(`revenue:subscription-page.answer.${answer}`)}
  </button>`;

const codeForm = (visit: Visit, typed = '', problem?: Wording): Html =>
  form(
    html`${problem && html`<p role="alert">${visit.text(problem)}</p>`}
      <label>
        ${visit.text('revenue:subscription-page.code')}
        <input name="code" value="${typed}" autocomplete="off" autocapitalize="characters" />
      </label>
      ${button(visit, 'subscribe')}`,
  );

async function offerChoices(visit: Visit, full: FullSubscription): Promise<Html> {
  const { text, language } = visit;
  const { signup, code } = full;
  if (!(await takesSignups(visit)))
    return html`<p role="alert">${text('revenue:subscription-page.paused')}</p>`;
  if (!signup) return codeForm(visit);
  // A job is asking the provider for its page, or to close it.
  if (!signup.url || signup.isAbandoned)
    return html`<meta http-equiv="refresh" content="1" />
      <p role="status">${text('revenue:subscription-page.waiting')}</p>`;

  const amount = dollars(nextAmount(full), language);
  return html`<p>
      ${code && text(`revenue:subscription-page.discount.${code.duration}`, { code: code.code, months: code.months ?? 0 })}
      ${text('revenue:subscription-page.first-payment', { amount })}
    </p>
    <p>
      <a href="${signup.url}"><strong>${text('revenue:subscription-page.pay')}</strong></a>
    </p>
    ${form(button(visit, 'restart', 'secondary'))}`;
}

function runningChoices(visit: Visit, { subscription }: FullSubscription): Html {
  const { text } = visit;
  const { payUrl, isEnding } = subscription;
  const cancel = html`<details>
    <summary>${text('revenue:subscription-page.cancel-question')}</summary>
    <p>${text('revenue:subscription-page.cancel-effect')}</p>
    ${form(button(visit, 'cancel'))}
  </details>`;
  return html`${
    payUrl &&
    html`<p>
      <a href="${payUrl}"><strong>${text('revenue:subscription-page.pay-invoice')}</strong></a>
    </p>`
  }
  ${!isEnding && cancel}`;
}

const termsLine = ({ text, language }: Visit, full: FullSubscription): Html =>
  html`<p>
    ${text('revenue:subscriptions.terms', termsOf(full))}<br /><small
      >${full.plan.description[language]}</small
    >
  </p>`;

/** Takes one use of the code and asks for a payment page, or says what is wrong with the code. */
async function startSignup(
  visit: Visit,
  { subscription, plan }: FullSubscription,
  typed: string,
): Promise<Wording | undefined> {
  const { db, jobs, now } = visit;
  const { id, dealerId, price, cameras } = subscription;
  const code = typed ? await lockCodeNamed(visit, dealerId, typed) : undefined;
  if (typed && !code) return 'revenue:codes.unknown';
  if (code && code.status !== 'active') return `revenue:codes.inactive.${code.status}`;
  if (code && !fitsDealerShare(pricingOf(plan, price), cameras, couponOf(code)))
    return 'revenue:codes.too-large-for-subscription';

  await db
    .insert(signups)
    .values({ dealerId, subscriptionId: id, codeId: code?.id, state: 'open', createdAt: now });
  await jobs.enqueue(db, syncSubscription, { id });
  return undefined;
}

export const subscriptionAction: CustomerAction = {
  path: SUBSCRIPTION_PATH,
  title: 'revenue:subscription-page.title',

  async status(visit) {
    const { db, customer, text, language } = visit;
    const full = await findLive(visit);
    if (!full) {
      const earlier = await db.$count(subscriptions, eq(subscriptions.customerId, customer.id));
      return earlier > 0 ? text('revenue:subscription-page.status.none') : undefined;
    }
    const { status, isEnding, periodEnd } = full.subscription;
    if (!periodEnd)
      return text(
        isEnding
          ? 'revenue:subscription-page.status.none'
          : 'revenue:subscription-page.status.offered',
      );
    if (status === 'past_due') return text('revenue:subscription-page.status.past-due');
    const zone = (await findAccount(db, customer.dealerId))?.timeZone;
    return text(
      isEnding
        ? 'revenue:subscription-page.status.ending'
        : 'revenue:subscription-page.status.active',
      {
        amount: dollars(nextAmount(full), language),
        day: DateTime.fromJSDate(periodEnd, { zone }).toLocaleString(DateTime.DATE_FULL, {
          locale: language,
        }),
      },
    );
  },

  async show(visit) {
    const full = await findLive(visit);
    const isOffer = full?.subscription.status === 'offered';
    if (!full || (isOffer && full.subscription.isEnding)) return html``;
    return html`${termsLine(visit, full)}
    ${isOffer ? await offerChoices(visit, full) : runningChoices(visit, full)}`;
  },

  async act(visit) {
    const { db, input, token } = visit;
    const again = { redirect: withToken(SUBSCRIPTION_PATH, token) };
    const live = await findLive(visit);
    if (!live) return again;
    const full = await lockSubscription(db, live.subscription.id);

    if (input.answer === 'cancel') await cancelSubscription(visit, full);
    if (input.answer === 'restart') await abandonSignup(visit, full);
    const canStart = full.subscription.status === 'offered' && !full.signup;
    if (input.answer !== 'subscribe' || !canStart || !(await takesSignups(visit))) return again;

    const typed = input.code?.trim() ?? '';
    const problem = await startSignup(visit, full, typed);
    if (!problem) return again;
    const content = html`${termsLine(visit, full)} ${codeForm(visit, typed, problem)}`;
    return { ...pageFor(visit, 'revenue:subscription-page.title', content), status: 400 };
  },
};
