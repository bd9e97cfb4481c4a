// The dealer proposes a plan, and it applies from the next cycle once the customer agrees.
import { dollars, html } from '../../../platform';
import type { Html, Router } from '../../../platform';
import { form } from '../../customers';
import type { Visit } from '../../customers';
import { findPlan } from '../plans/plans';
import { notRunning, planRetired, samePlan } from '../refusals';
import { mailDealer } from './dealer-mails';
import { mailPlanAccepted, mailPlanProposed, termsOf } from './mails';
import { answerButton } from './page-parts';
import {
  hasNextCycle,
  isSamePlan,
  lockSubscription,
  nextAmount,
  nextPlanOf,
  NO_PROPOSAL,
  noteSubscription,
  proposalOf,
  saveSubscription,
} from './subscription-records';
import type { FullSubscription, PricedPlan } from './subscription-records';
import { changeTerms } from './subscription-sync';

export function handlePlanChanges(router: Router): void {
  router.handle('PUT /cf/v1/dealer-management/subscriptions/{id}/plan', async (context) => {
    const { db, params, body } = context;
    const full = await lockSubscription(db, params.id);
    if (!hasNextCycle(full.subscription)) throw notRunning();
    const plan = await findPlan(db, body.plan_id);
    const proposal = { plan, price: plan.price };
    if (plan.isRetired) throw planRetired();
    if (isSamePlan(proposal, nextPlanOf(full))) throw samePlan();
    if (isSamePlan(proposal, proposalOf(full))) return {};

    await saveSubscription(db, params.id, { proposedPlanId: plan.id, proposedPrice: plan.price });
    await mailPlanProposed(context, full, proposal);
    await noteSubscription(context, 'subscription.plan-proposed', full);
    return {};
  });

  router.handle('DELETE /cf/v1/dealer-management/subscriptions/{id}/plan', async (context) => {
    const { db, params } = context;
    const full = await lockSubscription(db, params.id);
    if (!proposalOf(full)) return {};
    await saveSubscription(db, params.id, NO_PROPOSAL);
    await noteSubscription(context, 'subscription.plan-withdrawn', full);
    return {};
  });
}

/** The form carries this, so that an answer counts only for the terms that were on screen. */
const shownTerms = ({ subscription }: FullSubscription, { plan, price }: PricedPlan): string =>
  [plan.id, price, subscription.nextCameras].join(' ');

export function proposalChoices(visit: Visit, full: FullSubscription): Html | null {
  const { text, language } = visit;
  const proposal = proposalOf(full);
  if (!proposal) return null;
  const amounts = {
    amount: dollars(nextAmount(full, proposal), language),
    current: dollars(nextAmount(full), language),
  };
  return html`<h2>${text('revenue:subscription-page.proposal')}</h2>
    <p>
      ${text('revenue:subscriptions.terms', termsOf(full, proposal))}<br /><small
        >${proposal.plan.description[language]}</small
      >
    </p>
    <p>${text('revenue:subscription-page.proposal-effect', amounts)}</p>
    ${form(
      html`<input type="hidden" name="terms" value="${shownTerms(full, proposal)}" />
        ${answerButton(visit, 'accept-plan')} ${answerButton(visit, 'decline-plan', 'secondary')}`,
    )}`;
}

/** False if the proposal has been replaced or withdrawn since the customer saw it. */
export async function answerProposal(visit: Visit, full: FullSubscription): Promise<boolean> {
  const { db, input } = visit;
  const { subscription } = full;
  const proposal = proposalOf(full);
  // A second click finds the plan already taken, or already declined.
  if (!proposal)
    return input.answer === 'decline-plan' || input.terms === shownTerms(full, nextPlanOf(full));
  if (input.terms !== shownTerms(full, proposal)) return false;

  if (input.answer === 'decline-plan') {
    await saveSubscription(db, subscription.id, NO_PROPOSAL);
    await noteSubscription(visit, 'subscription.plan-declined', full);
    await mailDealer(visit, 'plan-declined', full);
    return true;
  }
  await changeTerms(visit, subscription, 'plan', {
    nextPlanId: proposal.plan.id,
    nextPrice: proposal.price,
    ...NO_PROPOSAL,
  });
  await noteSubscription(visit, 'subscription.plan-accepted', full);
  await mailPlanAccepted(visit, full, proposal);
  await mailDealer(visit, 'plan-accepted', full);
  return true;
}
