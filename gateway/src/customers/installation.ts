import type { InstallStep } from '@portal/shared-contracts/customers';
import { and, eq } from 'drizzle-orm';
import { changeAccess } from '../access/grants';
import { activationLink, mailInvitation } from '../customer-pages/mails';
import type { DealerWork } from '../platform/http/context';
import { refusal } from '../platform/http/refusal';
import { words } from '../platform/wording';
import { isLiveSite } from './fleet';
import { changeCustomer, lockCustomer } from './records';
import type { AuthoredWork, CustomerRecord } from './records';
import { customers, sites } from './tables';

const siteNeeded = refusal({
  status: 409,
  code: 'site_needed',
  wording: words(
    'Add at least one site before you complete the installation.',
    '请至少添加一个站点，再完成安装。',
  ),
});
const notInvited = refusal({
  status: 409,
  code: 'not_invited',
  wording: words(
    'No invitation has been sent yet. Complete the installation to send one.',
    '尚未发送邀请。完成安装后即会发送。',
  ),
});
const alreadyActive = refusal({
  status: 409,
  code: 'already_active',
  wording: words('This customer has already activated their account.', '该客户已激活账户。'),
});

/** A bookmark, not an event: it stays out of the activity log. */
export async function rememberStep(work: DealerWork, id: string, step: InstallStep): Promise<void> {
  await lockCustomer(work, id);
  await work.db.update(customers).set({ installStep: step }).where(eq(customers.id, id));
}

/** Repeating it sends nothing more. */
export async function completeInstallation(work: DealerWork, id: string): Promise<void> {
  const customer = await lockCustomer(work, id);
  if (customer.stage !== 'installing') return;
  if ((await work.db.$count(sites, and(eq(sites.customerId, id), isLiveSite))) === 0)
    throw siteNeeded();

  await changeCustomer(work, customer, 'customer.invited', {
    stage: 'invite_pending',
    installStep: 'review',
    invitedAt: work.now,
  });
  await mailInvitation(work, customer);
}

export async function resendInvitation(work: AuthoredWork, id: string): Promise<void> {
  const customer = await lockCustomer(work, id);
  if (customer.stage === 'installing') throw notInvited();
  if (customer.stage === 'complete') throw alreadyActive();
  await changeCustomer(work, customer, 'customer.invitation-resent', { invitedAt: work.now });
  await mailInvitation(work, customer);
}

export async function withdrawInvitation(work: DealerWork, id: string): Promise<void> {
  const customer = await lockCustomer(work, id);
  if (customer.stage === 'installing') return;
  if (customer.stage === 'complete') throw alreadyActive();
  await activationLink.revoke(work, id);
  await changeCustomer(work, customer, 'customer.invitation-withdrawn', {
    stage: 'installing',
    invitedAt: null,
  });
}

/** The customer takes over: the installer's access ends, and what is left is what they consent to. */
export async function activate(
  work: AuthoredWork,
  customer: CustomerRecord,
  monitoringConsent: boolean,
): Promise<void> {
  await activationLink.revoke(work, customer.id);
  await changeAccess(
    work,
    customer,
    monitoringConsent ? 'customer.activated' : 'customer.activated-restricted',
    {
      stage: 'complete',
      activatedAt: work.now,
      monitoringConsent,
      access: monitoringConsent ? 'health' : 'restricted',
      accessExpiresAt: null,
    },
  );
}
