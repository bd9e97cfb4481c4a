import { LIVE_STATUSES } from '@portal/shared-contracts/revenue';
import { and, eq, inArray } from 'drizzle-orm';
import { dollars, html } from '../../../platform';
import type { Html, Wording } from '../../../platform';
import { form, pageFor, withToken } from '../../customers';
import type { CustomerAction, Visit } from '../../customers';
import { findAccount } from '../account/account';
import { subscriptions } from '../tables';
import type { SignupRecord } from '../tables';
import { cardChoices, startCardChange } from './card-changes';
import { formatDay, SUBSCRIPTION_PATH, termsOf } from './mails';
import { answerButton, providerDown, providerLink, waiting } from './page-parts';
import { mailDealer } from './dealer-mails';
import { answerProposal, proposalChoices } from './plan-changes';
import { abandonSignup, dropStalledSignup, findLapsedCode, startSignup } from './signups';
import {
  hasNextCycle,
  isSamePlan,
  isSignupClosing,
  lockSubscription,
  nextAmount,
  nextPlanOf,
  resumableBy,
  selectSubscriptions,
} from './subscription-records';
import type { FullSubscription } from './subscription-records';
import { cancelSubscription, resumeSubscription } from './subscriptions';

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

const codeForm = (visit: Visit, typed = '', problem?: Wording): Html =>
  form(
    html`${problem && html`<p role="alert">${visit.text(problem)}</p>`}
      <label>
        ${visit.text('revenue:subscription-page.code')}
        <input name="code" value="${typed}" autocomplete="off" autocapitalize="characters" />
      </label>
      ${answerButton(visit, 'subscribe')}`,
  );

/** While a job asks the provider to open its page, or to close it. */
function pendingSignup(visit: Visit, { isStalled, url }: SignupRecord, code?: string): Html {
  if (!isStalled) return waiting(visit);
  if (!url) return codeForm(visit, code, 'revenue:subscription-page.provider-down');
  return html`${providerDown(visit)} ${form(answerButton(visit, 'retry'))}`;
}

async function offerChoices(visit: Visit, full: FullSubscription): Promise<Html> {
  const { text, language } = visit;
  const { signup, code } = full;
  if (!(await takesSignups(visit)))
    return html`<p role="alert">${text('revenue:subscription-page.paused')}</p>`;
  if (!signup) {
    const lapsed = await findLapsedCode(visit, full.subscription.id);
    return codeForm(visit, lapsed?.code, lapsed?.problem);
  }
  if (!signup.url || isSignupClosing(full)) return pendingSignup(visit, signup, code?.code);

  const amount = dollars(nextAmount(full), language);
  return html`<p>
      ${code && text(`revenue:subscription-page.discount.${code.duration}`, { code: code.code, months: code.months ?? 0 })}
      ${text('revenue:subscription-page.first-payment', { amount })}
    </p>
    ${providerLink(visit, signup.url, 'revenue:subscription-page.pay')}
    ${form(answerButton(visit, 'restart', 'secondary'))}`;
}

function comingChange({ text }: Visit, full: FullSubscription): Html | false {
  const { cameras, nextCameras, price } = full.subscription;
  const next = nextPlanOf(full);
  const changes = nextCameras !== cameras || !isSamePlan(next, { plan: full.plan, price });
  return (
    hasNextCycle(full.subscription) &&
    changes &&
    html`<p>${text('revenue:subscription-page.next-terms', termsOf(full, next))}</p>`
  );
}

function resumeChoices(visit: Visit, { subscription }: FullSubscription): Html | false {
  const side = resumableBy(subscription, visit.now);
  if (side === 'customer') return form(answerButton(visit, 'resume'));
  return side === 'dealer' && html`<p>${visit.text('revenue:subscription-page.ask-to-resume')}</p>`;
}

async function runningChoices(visit: Visit, full: FullSubscription): Promise<Html> {
  const { text } = visit;
  const { payUrl, isEnding } = full.subscription;
  const cancel = html`<details>
    <summary>${text('revenue:subscription-page.cancel-question')}</summary>
    <p>${text('revenue:subscription-page.cancel-effect')}</p>
    ${form(answerButton(visit, 'cancel'))}
  </details>`;
  const invoice = payUrl && providerLink(visit, payUrl, 'revenue:subscription-page.pay-invoice');
  if (isEnding) return html`${invoice} ${resumeChoices(visit, full)}`;
  return html`${invoice} ${proposalChoices(visit, full)}
    <h2>${text('revenue:result-page.card.title')}</h2>
    ${await cardChoices(visit, full)} ${cancel}`;
}

const termsLine = ({ text, language }: Visit, full: FullSubscription): Html =>
  html`<p>
    ${text('revenue:subscriptions.terms', termsOf(full))}<br /><small
      >${full.plan.description[language]}</small
    >
  </p>`;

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
        day: formatDay(periodEnd, zone, language),
      },
    );
  },

  async show(visit) {
    const full = await findLive(visit);
    const isOffer = full?.subscription.status === 'offered';
    if (!full || (isOffer && full.subscription.isEnding)) return html``;
    return html`${termsLine(visit, full)} ${comingChange(visit, full)}
    ${isOffer ? await offerChoices(visit, full) : await runningChoices(visit, full)}`;
  },

  async act(visit) {
    const { db, input, token } = visit;
    const again = { redirect: withToken(SUBSCRIPTION_PATH, token) };
    const live = await findLive(visit);
    if (!live) return again;
    const full = await lockSubscription(db, live.subscription.id);

    const isAboutPlan = input.answer === 'accept-plan' || input.answer === 'decline-plan';
    if (isAboutPlan && !(await answerProposal(visit, full))) {
      const problem = visit.text('revenue:subscription-page.proposal-changed');
      const content = html`<p role="alert">${problem}</p>
        ${termsLine(visit, full)} ${await runningChoices(visit, full)}`;
      return { ...pageFor(visit, 'revenue:subscription-page.title', content), status: 409 };
    }
    if (input.answer === 'resume' && resumableBy(full.subscription, visit.now) === 'customer') {
      await resumeSubscription(visit, full);
      await mailDealer(visit, 'resumed', full);
    }
    if (input.answer === 'cancel') await cancelSubscription(visit, full);
    if (input.answer === 'change-card') await startCardChange(visit, full);
    if (input.answer === 'restart' || input.answer === 'retry') await abandonSignup(visit, full);
    const isOpenOffer = full.subscription.status === 'offered' && !full.subscription.isEnding;
    if (input.answer !== 'subscribe' || !isOpenOffer || !(await takesSignups(visit))) return again;
    if (full.signup && !(await dropStalledSignup(visit, full.signup.id))) return again;

    const typed = input.code?.trim() ?? '';
    const problem = await startSignup(visit, full, typed);
    if (!problem) return again;
    const content = html`${termsLine(visit, full)} ${codeForm(visit, typed, problem)}`;
    return { ...pageFor(visit, 'revenue:subscription-page.title', content), status: 400 };
  },
};
