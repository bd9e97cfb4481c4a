import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/database';

type FieldPath = readonly (string | number)[];

/** Enough records to find one in the state that an operation needs. */
export const MAX_CANDIDATES = 60;

/** Kinds of record that aren't named after their table. */
const TABLES: Record<string, string> = {
  alertIncidents: 'alert_incidents',
  assignees: 'users',
  authors: 'users',
  camera_licenses: 'devices',
  cameras: 'devices',
  codes: 'promotion_codes',
  commands: 'device_commands',
  logos: 'dealers',
  parents: 'devices',
  replaced_quotes: 'quotes',
  servers: 'devices',
  sources: 'camera_sources',
  technicians: 'users',
  add_technicians: 'users',
  remove_technicians: 'users',
};

export const tableOf = (kind: string): string => TABLES[kind] ?? kind;

/** What an operation is about: the first segment of its path after the prefix. */
export const subjectOf = (path: string): string =>
  /^\/(?:cf\/v1\/[^/]+|api\/v1\/[^/]+|\w+\/v1|files)\/([^/]+)/.exec(path)?.[1] ?? path;

/** What an id refers to: `sites` for `siteId`, `site_ids` and `/sites/{id}`. */
export function kindAt(path: string, fieldPath: FieldPath): string {
  const name = String(fieldPath.findLast((step) => typeof step === 'string'));
  const named = /^(.+?)(_id|Id)s?$/.exec(name)?.[1];
  return named ? `${named}s` : subjectOf(path);
}

/** The ids of one dealer's records, and of those that belong to no dealer. */
export class Records {
  private constructor(
    private readonly rows: Map<string, { id: string; customer: string | null; owned: boolean }[]>,
    private readonly preferred: Record<string, string>,
  ) {}

  static async of(
    db: Db,
    dealerId: string,
    preferred: Record<string, string> = {},
  ): Promise<Records> {
    const tables = await db.execute<{ name: string }>(sql`
      select table_name as name from information_schema.columns
      where table_schema = 'public' and column_name = 'id' and data_type = 'uuid'`);
    const rows: Records['rows'] = new Map();
    for (const { name } of tables.rows) {
      // Every kind and state comes up among the first few.
      const found = await db.execute<{ id: string; customer: string | null; owned: boolean }>(sql`
        select id, fields ? 'dealer_id' as owned, coalesce(
          fields ->> 'customer_id',
          (select customer_id::text from devices where devices.id = (fields ->> 'device_id')::uuid),
          case when ${name} = 'customers' then id::text end
        ) as customer
        from (select id, to_jsonb(record) as fields from ${sql.identifier(name)} record) records
        where coalesce(fields ->> 'dealer_id', ${dealerId}) = ${dealerId}
        order by row_number() over (
          partition by fields -> 'kind', fields -> 'state', fields -> 'status', fields -> 'stage'
          order by id
        ), id`);
      rows.set(name, found.rows);
    }
    return new Records(rows, preferred);
  }

  /** Only the records of the customers that pass the test. */
  ofCustomers(passes: (customerId: string) => boolean): Records {
    const kept = [...this.rows].map(
      ([table, rows]) =>
        [table, rows.filter(({ customer }) => customer && passes(customer))] as const,
    );
    return new Records(new Map(kept), {});
  }

  candidates(kind: string): string[] {
    const rows = this.rows.get(tableOf(kind))?.slice(0, MAX_CANDIDATES) ?? [];
    return [this.preferred[kind] ?? [], rows.map(({ id }) => id)].flat();
  }

  /** Whether such records belong to no dealer, as plans do. */
  isShared(kind: string): boolean {
    return this.rows.get(tableOf(kind))?.[0]?.owned === false;
  }

  ownedIds(): Set<string> {
    return new Set([...this.rows.values()].flat().flatMap(({ id, owned }) => (owned ? id : [])));
  }
}
