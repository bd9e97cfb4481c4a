import { refusal } from '../../platform';
import type { Wording } from '../../platform';

const conflict = (code: string, wording: Wording, field?: string) =>
  refusal({ status: 409, code, wording, field });
const invalid = (code: string, field: string, wording: Wording) =>
  refusal({ status: 400, code, wording, field });

export const providerUnreachable = refusal({
  status: 502,
  code: 'provider_unreachable',
  wording: 'revenue:account.provider-unreachable',
});

export const noAccount = conflict('no_payment_account', 'revenue:account.missing');
export const accountNotActive = conflict('account_not_active', 'revenue:account.not-active');
export const consentMissing = conflict('consent_missing', 'revenue:account.consent-missing');
export const termsChanged = conflict('terms_changed', 'revenue:account.terms-changed');
export const notEnabled = conflict('subscription_not_enabled', 'revenue:account.not-enabled');

export const noPlan = conflict('no_plan', 'revenue:plans.no-default');
export const planRetired = conflict('plan_retired', 'revenue:plans.retired', 'plan_id');
export const defaultPlanNeeded = conflict('default_plan_needed', 'revenue:plans.default-needed');

export const customerNotActive = conflict(
  'customer_not_active',
  'revenue:subscriptions.customer-not-active',
  'customer_id',
);
export const alreadySubscribed = conflict(
  'already_subscribed',
  'revenue:subscriptions.already-subscribed',
  'customer_id',
);
export const notRunning = conflict('subscription_not_running', 'revenue:subscriptions.not-running');
export const samePlan = conflict('same_plan', 'revenue:subscriptions.same-plan', 'plan_id');
export const notResumable = conflict('not_resumable', 'revenue:subscriptions.not-resumable');
export const cancelledByCustomer = conflict(
  'cancelled_by_customer',
  'revenue:subscriptions.cancelled-by-customer',
);
export const nothingToRemind = conflict(
  'nothing_to_remind',
  'revenue:subscriptions.nothing-to-remind',
);

export const badCodeName = invalid('invalid_code', 'code', 'revenue:codes.bad-name');
export const codeTaken = conflict('code_taken', 'revenue:codes.name-taken', 'code');
export const oneDiscount = invalid('invalid_discount', 'amount_off', 'revenue:codes.one-discount');
export const monthsMismatch = invalid('invalid_months', 'months', 'revenue:codes.months-mismatch');
export const expiryPast = invalid('expiry_past', 'expires_on', 'revenue:codes.expiry-past');
export const discountTooLarge = (field: 'amount_off' | 'percent_off') =>
  invalid('discount_too_large', field, 'revenue:codes.discount-too-large');

export const refundTooLarge = invalid(
  'refund_too_large',
  'amount',
  'revenue:ledger.refund-too-large',
);
