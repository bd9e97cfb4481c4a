import type { ActivityAction } from '@portal/shared-contracts/activity';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, lte } from 'drizzle-orm';
import { announce } from '../../../platform';
import type { AuthoredContext, Task } from '../../../platform';
import { endTemporarySessions } from '../../identity';
import { changeCustomer } from '../accounts/records';
import type { CustomerRecord } from '../accounts/records';
import { accessChanged } from '../events';
import { accessRequestLink } from '../pages/mails';
import { customers } from '../tables';
import { accessByConsent } from './levels';

/** The one way to change the level: temporary sessions follow it, and so does what screens show. */
export async function changeAccess(
  context: AuthoredContext,
  customer: CustomerRecord,
  action: ActivityAction,
  changes: Partial<CustomerRecord> & Pick<CustomerRecord, 'access'>,
): Promise<void> {
  const { db, now } = context;
  const { id: customerId, dealerId } = customer;
  await changeCustomer(context, customer, action, changes);

  const endsAt = changes.access === 'full' ? changes.accessExpiresAt : now;
  if (endsAt) await endTemporarySessions(db, customerId, endsAt);
  await accessChanged.emit(context, { customerId, access: changes.access });
  for (const topic of ['devices', 'alerts'] as const)
    await announce(db, { topic, dealerId, customerId });
}

/** Full access that is running goes on; consent then decides what is left after it. */
export async function setConsent(
  context: AuthoredContext,
  customer: CustomerRecord,
  monitoringConsent: boolean,
): Promise<void> {
  if (monitoringConsent === customer.monitoringConsent) return;
  const action = monitoringConsent ? 'access.consent-given' : 'access.consent-withdrawn';
  await changeAccess(context, customer, action, {
    monitoringConsent,
    ...(customer.access === 'full'
      ? { access: 'full' }
      : { access: accessByConsent(monitoringConsent), accessExpiresAt: null }),
  });
}

/** `until` is null for permanent access. It answers a pending request too. */
export async function grantFullAccess(
  context: AuthoredContext,
  customer: CustomerRecord,
  until: Date | null,
): Promise<void> {
  await accessRequestLink.revoke(context, customer.id);
  await changeAccess(context, customer, until ? 'access.granted' : 'access.granted-permanently', {
    access: 'full',
    accessExpiresAt: until,
    accessRequestedAt: null,
    accessRevokedAt: null,
  });
}

export async function revokeFullAccess(
  context: AuthoredContext,
  customer: CustomerRecord,
): Promise<void> {
  if (customer.access !== 'full') return;
  await accessRequestLink.revoke(context, customer.id);
  await changeAccess(context, customer, 'access.revoked', {
    access: accessByConsent(customer.monitoringConsent),
    accessExpiresAt: null,
    accessRequestedAt: null,
    accessRevokedAt: context.now,
  });
}

/** Logs and announces each expiry. No check waits for it: `effectiveAccess` reads the clock. */
export const settleExpiredAccess: Task = {
  name: 'settle-expired-access',
  everyMs: 10 * SECOND_MS,
  run: ({ database, config, jobs, clock }) =>
    database.db.transaction(async (db) => {
      const now = clock();
      const expired = await db
        .select()
        .from(customers)
        .where(and(eq(customers.access, 'full'), lte(customers.accessExpiresAt, now)))
        .for('update', { skipLocked: true });
      for (const customer of expired) {
        const actor = { kind: 'system', dealerId: customer.dealerId } as const;
        await changeAccess({ db, now, config, jobs, actor }, customer, 'access.expired', {
          access: accessByConsent(customer.monitoringConsent),
        });
      }
    }),
};
