import type { InstallStep } from '@portal/shared-contracts/customers';
import { and, eq } from 'drizzle-orm';
import { refusal } from '../../../platform';
import type { AuthoredContext, DealerContext } from '../../../platform';
import { changeAccess } from '../access/grants';
import { accessByConsent } from '../access/levels';
import { activationLink, mailInvitation } from '../pages/mails';
import { customers, sites } from '../tables';
import { isLiveSite } from './queries';
import { changeCustomer, lockCustomer } from './records';
import type { CustomerRecord } from './records';

const siteNeeded = refusal({
  status: 409,
  code: 'site_needed',
  wording: 'customers:installation.site-needed',
});
const notInvited = refusal({
  status: 409,
  code: 'not_invited',
  wording: 'customers:installation.not-invited',
});
const alreadyActive = refusal({
  status: 409,
  code: 'already_active',
  wording: 'customers:installation.already-active',
});

/** A bookmark, not an event: it stays out of the activity log. */
export async function rememberStep(
  context: DealerContext,
  id: string,
  step: InstallStep,
): Promise<void> {
  await lockCustomer(context, id);
  await context.db.update(customers).set({ installStep: step }).where(eq(customers.id, id));
}

/** Repeating it sends nothing more. */
export async function completeInstallation(context: DealerContext, id: string): Promise<void> {
  const customer = await lockCustomer(context, id);
  if (customer.stage !== 'installing') return;
  if ((await context.db.$count(sites, and(eq(sites.customerId, id), isLiveSite))) === 0)
    throw siteNeeded();

  await changeCustomer(context, customer, 'customer.invited', {
    stage: 'invite_pending',
    installStep: 'review',
    invitedAt: context.now,
  });
  await mailInvitation(context, customer);
}

export async function resendInvitation(
  context: AuthoredContext,
  id: string,
  mail = mailInvitation,
): Promise<void> {
  const customer = await lockCustomer(context, id);
  if (customer.stage === 'installing') throw notInvited();
  if (customer.stage === 'complete') throw alreadyActive();
  await changeCustomer(context, customer, 'customer.invitation-resent', { invitedAt: context.now });
  await mail(context, customer);
}

export async function withdrawInvitation(context: DealerContext, id: string): Promise<void> {
  const customer = await lockCustomer(context, id);
  if (customer.stage === 'installing') return;
  if (customer.stage === 'complete') throw alreadyActive();
  await activationLink.revoke(context, id);
  await changeCustomer(context, customer, 'customer.invitation-withdrawn', {
    stage: 'installing',
    invitedAt: null,
  });
}

/** The customer takes over: the installer's access ends, and what is left is what they consent to. */
export async function activate(
  context: AuthoredContext,
  customer: CustomerRecord,
  monitoringConsent: boolean,
): Promise<void> {
  await activationLink.revoke(context, customer.id);
  await changeAccess(
    context,
    customer,
    monitoringConsent ? 'customer.activated' : 'customer.activated-restricted',
    {
      stage: 'complete',
      activatedAt: context.now,
      monitoringConsent,
      access: accessByConsent(monitoringConsent),
      accessExpiresAt: null,
    },
  );
}
