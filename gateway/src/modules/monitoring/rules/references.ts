import type { RuleInput } from '@portal/shared-contracts/alert-rules';
import { and, eq, ne, sql } from 'drizzle-orm';
import { isOneOf, refusal } from '../../../platform';
import type { Db } from '../../../platform';
import { customers, isLiveSite, sites } from '../../customers';
import { users } from '../../identity';
import { channels } from '../../integrations';
import { userName } from '../alerts/alert-rows';
import { rotas } from '../rotas/tables';

interface Named {
  id: string;
  name: string;
}
type Finder = (db: Db, ids: string[]) => Promise<Named[]>;

export const findUsers: Finder = (db, ids) =>
  db
    .select({ id: users.id, name: userName })
    .from(users)
    .where(and(isOneOf(users.id, ids), ne(users.status, 'deleted')));

export const findChannels: Finder = (db, ids) =>
  db
    .select({ id: channels.id, name: channels.name })
    .from(channels)
    .where(isOneOf(channels.id, ids));

const findRotas: Finder = (db, ids) =>
  db.select({ id: rotas.id, name: rotas.name }).from(rotas).where(isOneOf(rotas.id, ids));

const findCustomers: Finder = (db, ids) =>
  db
    .select({ id: customers.id, name: customers.name })
    .from(customers)
    .where(isOneOf(customers.id, ids));

const findSites: Finder = (db, ids) =>
  db
    .select({ id: sites.id, name: sql<string>`${sites.name} || ' · ' || ${customers.name}` })
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(and(isOneOf(sites.id, ids), isLiveSite));

export function assertKnown(field: string, ids: string[], known: { id: string }[]): void {
  if (ids.every((id) => known.some((record) => record.id === id))) return;
  throw refusal({
    status: 404,
    code: 'not_found',
    field,
    wording: 'monitoring:rules.unknown-record',
  })();
}

/** Every list of ids in a rule, with its field's name. */
export function referencesIn(rule: RuleInput): { field: string; ids: string[]; find: Finder }[] {
  return [
    { field: 'customer_ids', ids: rule.customer_ids, find: findCustomers },
    { field: 'site_ids', ids: rule.site_ids, find: findSites },
    ...rule.steps.flatMap((step, index) => [
      { field: `steps.${index}.user_ids`, ids: step.user_ids, find: findUsers },
      { field: `steps.${index}.rota_ids`, ids: step.rota_ids, find: findRotas },
      { field: `steps.${index}.channel_ids`, ids: step.channel_ids, find: findChannels },
    ]),
  ];
}

/** The records that these rules refer to and that still exist, with one query for each kind. */
export async function findReferenced(db: Db, rules: RuleInput[]): Promise<Named[]> {
  const references = rules.flatMap(referencesIn);
  const found: Named[] = [];
  for (const find of new Set(references.map((reference) => reference.find))) {
    const ids = references.filter((each) => each.find === find).flatMap((each) => each.ids);
    if (ids.length > 0) found.push(...(await find(db, ids)));
  }
  return found;
}
