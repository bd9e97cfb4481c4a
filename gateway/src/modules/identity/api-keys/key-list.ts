import { KEY_ACCESS_LABELS, KEY_STATE_LABELS } from '@portal/shared-contracts/api-keys';
import { eq } from 'drizzle-orm';
import { contains, isOneOf, sortKey } from '../../../platform';
import type { ListOf } from '../../../platform';
import { nameOf } from '../profile/accounts';
import { users } from '../profile/tables';
import { findCustomerNames } from '../team/customer-names';
import { stateOf } from './authenticate';
import { apiKeys } from './tables';

export const keyList: ListOf<'GET /cf/v1/dealer-management/api_keys'> = {
  table: apiKeys,

  where: (query) => contains(query.q, apiKeys.name),

  sorts: () => ({ name: sortKey(apiKeys.name), created_at: apiKeys.createdAt }),

  async load(ids, { db, now }) {
    const rows = await db
      .select({ key: apiKeys, creator: users })
      .from(apiKeys)
      .innerJoin(users, eq(users.id, apiKeys.creatorId))
      .where(isOneOf(apiKeys.id, ids));
    const customerIds = new Set(rows.flatMap(({ key }) => key.customerIds ?? []));
    const customers = await findCustomerNames.call(db, [...customerIds]);
    return rows.map(({ key, creator }) => ({
      id: key.id,
      name: key.name,
      access: key.access,
      state: stateOf(key, creator, now),
      ending: key.ending,
      customers: key.customerIds && customers.filter(({ id }) => key.customerIds?.includes(id)),
      created_by: nameOf(creator),
      created_at: key.createdAt,
      expires_at: key.expiresAt,
      last_used_at: key.lastUsedAt,
    }));
  },

  csv: [
    ['identity:api-keys.column.name', (row) => row.name],
    ['identity:api-keys.column.access', (row, language) => KEY_ACCESS_LABELS[row.access][language]],
    ['identity:api-keys.column.state', (row, language) => KEY_STATE_LABELS[row.state][language]],
    [
      'identity:api-keys.column.customers',
      (row) => row.customers?.map(({ name }) => name).join('; '),
    ],
    ['identity:api-keys.column.creator', (row) => row.created_by],
    ['identity:api-keys.column.expires', (row) => row.expires_at],
    ['identity:api-keys.column.last-used', (row) => row.last_used_at],
  ],
};
