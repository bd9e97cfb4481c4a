import { accessRequestLink, mailAccessRequest, mailConsentRequest } from '../customer-pages/mails';
import { changeCustomer, noteChange } from '../customers/records';
import type { AuthoredWork, CustomerRecord } from '../customers/records';
import type { DealerWork } from '../platform/http/context';
import { refusal } from '../platform/http/refusal';
import { words } from '../platform/wording';

const alreadyPermanent = refusal({
  status: 409,
  code: 'already_granted',
  wording: words('You already have permanent full admin access.', '您已拥有永久的完全管理权限。'),
});
const alreadyConsents = refusal({
  status: 409,
  code: 'already_granted',
  wording: words('This customer already consents to monitoring.', '该客户已同意健康监控。'),
});

export async function requestConsent(work: DealerWork, customer: CustomerRecord): Promise<void> {
  if (customer.monitoringConsent) throw alreadyConsents();
  await mailConsentRequest(work, customer);
  await noteChange(work, customer, 'access.consent-requested');
}

/** During timed access, it asks for more time. */
export async function requestFullAccess(work: DealerWork, customer: CustomerRecord): Promise<void> {
  if (customer.access === 'full' && !customer.accessExpiresAt) throw alreadyPermanent();
  await mailAccessRequest(work, customer);
  await changeCustomer(work, customer, 'access.requested', { accessRequestedAt: work.now });
}

/** Cancelled by the dealer, or declined by the customer. */
export async function closeRequest(work: AuthoredWork, customer: CustomerRecord): Promise<void> {
  if (!customer.accessRequestedAt) return;
  const action = 'userId' in work.actor ? 'access.request-cancelled' : 'access.declined';
  await accessRequestLink.revoke(work, customer.id);
  await changeCustomer(work, customer, action, { accessRequestedAt: null });
}
