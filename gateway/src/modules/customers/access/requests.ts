import { refusal } from '../../../platform';
import type { AuthoredContext, DealerContext } from '../../../platform';
import { changeCustomer, noteChange } from '../accounts/records';
import type { CustomerRecord } from '../accounts/records';
import { accessRequestLink, mailAccessRequest, mailConsentRequest } from '../pages/mails';

const alreadyPermanent = refusal({
  status: 409,
  code: 'already_granted',
  wording: 'customers:access.already-permanent',
});
const alreadyConsents = refusal({
  status: 409,
  code: 'already_granted',
  wording: 'customers:access.already-consents',
});

export async function requestConsent(
  context: DealerContext,
  customer: CustomerRecord,
): Promise<void> {
  if (customer.monitoringConsent) throw alreadyConsents();
  await mailConsentRequest(context, customer);
  await noteChange(context, customer, 'access.consent-requested');
}

/** During timed access, it asks for more time. */
export async function requestFullAccess(
  context: DealerContext,
  customer: CustomerRecord,
): Promise<void> {
  if (customer.access === 'full' && !customer.accessExpiresAt) throw alreadyPermanent();
  await mailAccessRequest(context, customer);
  await changeCustomer(context, customer, 'access.requested', { accessRequestedAt: context.now });
}

/** Cancelled by the dealer, or declined by the customer. */
export async function closeRequest(
  context: AuthoredContext,
  customer: CustomerRecord,
): Promise<void> {
  if (!customer.accessRequestedAt) return;
  const action = 'userId' in context.actor ? 'access.request-cancelled' : 'access.declined';
  await accessRequestLink.revoke(context, customer.id);
  await changeCustomer(context, customer, action, { accessRequestedAt: null });
}
