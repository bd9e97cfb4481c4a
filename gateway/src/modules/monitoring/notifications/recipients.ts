import { rolesOf } from '@portal/shared-contracts/access';
import type { AlertPreferences, AlertType } from '@portal/shared-contracts/alerts';
import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import type { Db } from '../../../platform';
import { hasRoleIn, users } from '../../identity';
import { userName } from '../alerts/alert-rows';
import { isAmong } from '../alerts/state';
import { alerts } from '../alerts/tables';
import type { AlertRef } from '../alerts/timeline';
import { alertPreferences, preferenceColumns } from './tables';

export const DEFAULT_PREFERENCES: AlertPreferences = {
  on_opening: true,
  on_recovery: true,
  muted_types: [],
};

export function activeUsers(db: Db, dealerIds: string[]) {
  const dealers = dealerIds.map((id) => ({ id }));
  return db
    .select({
      id: users.id,
      dealerId: users.dealerId,
      name: userName,
      email: users.email,
      role: users.role,
      lang: users.lang,
      timezone: users.timezone,
      preferences: preferenceColumns,
      customerIds: sql<string[]>`(select coalesce(json_agg(customer_id), '[]')
        from technician_customers where user_id = ${users.id})`,
    })
    .from(users)
    .leftJoin(alertPreferences, eq(alertPreferences.userId, users.id))
    .where(
      and(isAmong(users.dealerId, dealers), eq(users.status, 'active'), hasRoleIn('handleAlerts')),
    )
    .orderBy(users.role, users.username);
}

export type Recipient = Awaited<ReturnType<typeof activeUsers>>[number];

const seesAll = ({ role }: Recipient): boolean => rolesOf('dispatch').includes(role);

export const canSee = (user: Recipient, customerId: string): boolean =>
  seesAll(user) || user.customerIds.includes(customerId);

/** The same, as a condition on alerts. */
export const isVisibleTo = (user: Recipient): SQL | undefined =>
  seesAll(user) ? undefined : isOneOf(alerts.customerId, user.customerIds);

export function wantsMail(
  user: Recipient,
  occasion: 'opening' | 'recovery',
  type: AlertType,
): boolean {
  const preferences = user.preferences ?? DEFAULT_PREFERENCES;
  return preferences[`on_${occasion}`] && !preferences.muted_types.includes(type);
}

/** Finds who may hear of each alert: the dealer's admins and dispatchers, and the customer's technicians. */
export async function findRecipients(
  db: Db,
  about: readonly AlertRef[],
): Promise<(alert: AlertRef) => Recipient[]> {
  const everyone = await activeUsers(db, [...new Set(about.map(({ dealerId }) => dealerId))]);
  return ({ dealerId, customerId }) =>
    everyone.filter((user) => user.dealerId === dealerId && canSee(user, customerId));
}
