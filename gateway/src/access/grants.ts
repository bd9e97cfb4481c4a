import type { ActivityAction } from '@portal/shared-contracts/activity';
import type { AccessLevel } from '@portal/shared-contracts/customers';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, lte } from 'drizzle-orm';
import { accessRequestLink } from '../customer-pages/mails';
import { changeCustomer } from '../customers/records';
import type { AuthoredWork, CustomerRecord } from '../customers/records';
import { customers } from '../customers/tables';
import { cancelQueuedCommands } from '../devices/commands';
import { announce } from '../live/announce';
import type { Task } from '../platform/jobs/jobs';
import { endTemporarySessions } from './temporary-sessions';

const byConsent = (consents: boolean): AccessLevel => (consents ? 'health' : 'restricted');

/** The one way to change the level: temporary sessions follow it, and so does what screens show. */
export async function changeAccess(
  work: AuthoredWork,
  customer: CustomerRecord,
  action: ActivityAction,
  changes: Partial<CustomerRecord> & Pick<CustomerRecord, 'access'>,
): Promise<void> {
  const { db, now } = work;
  const { id: customerId, dealerId } = customer;
  await changeCustomer(work, customer, action, changes);

  const endsAt = changes.access === 'full' ? changes.accessExpiresAt : now;
  if (endsAt) await endTemporarySessions(db, customerId, endsAt);
  if (changes.access === 'restricted') await cancelQueuedCommands(work, customerId);
  for (const topic of ['devices', 'alerts'] as const)
    await announce(db, { topic, dealerId, customerId });
}

/** Full access that is running goes on; consent then decides what is left after it. */
export async function setConsent(
  work: AuthoredWork,
  customer: CustomerRecord,
  monitoringConsent: boolean,
): Promise<void> {
  if (monitoringConsent === customer.monitoringConsent) return;
  const action = monitoringConsent ? 'access.consent-given' : 'access.consent-withdrawn';
  await changeAccess(work, customer, action, {
    monitoringConsent,
    ...(customer.access === 'full'
      ? { access: 'full' }
      : { access: byConsent(monitoringConsent), accessExpiresAt: null }),
  });
}

/** `until` is null for permanent access. It answers a pending request too. */
export async function grantFullAccess(
  work: AuthoredWork,
  customer: CustomerRecord,
  until: Date | null,
): Promise<void> {
  await accessRequestLink.revoke(work, customer.id);
  await changeAccess(work, customer, until ? 'access.granted' : 'access.granted-permanently', {
    access: 'full',
    accessExpiresAt: until,
    accessRequestedAt: null,
    accessRevokedAt: null,
  });
}

export async function revokeFullAccess(
  work: AuthoredWork,
  customer: CustomerRecord,
): Promise<void> {
  if (customer.access !== 'full') return;
  await accessRequestLink.revoke(work, customer.id);
  await changeAccess(work, customer, 'access.revoked', {
    access: byConsent(customer.monitoringConsent),
    accessExpiresAt: null,
    accessRequestedAt: null,
    accessRevokedAt: work.now,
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
          access: byConsent(customer.monitoringConsent),
        });
      }
    }),
};
