import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/database';

/** Copies these tables. The result puts them back as they were, as restoring a backup would. */
export async function backUpTables(db: Db, tables: string[]): Promise<() => Promise<void>> {
  const copies = new Map<string, unknown>();
  for (const table of tables) {
    const { rows } = await db.execute<{ copy: string }>(
      sql`select coalesce(json_agg(t), '[]')::text as copy from ${sql.identifier(table)} t`,
    );
    copies.set(table, rows[0]?.copy);
  }

  return () =>
    db.transaction(async (tx) => {
      const { rows: keys } = await tx.execute<{ drop: string; add: string }>(sql`
        select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
          format('alter table %s add constraint %I %s not valid', conrelid::regclass, conname,
            pg_get_constraintdef(oid)) as add
        from pg_constraint where contype = 'f' and confrelid::regclass::text in ${tables}`);
      for (const { drop } of keys) await tx.execute(sql.raw(drop));
      for (const [name, copy] of copies) {
        const table = sql.identifier(name);
        const { rows } = await tx.execute<{ list: string }>(sql`
          select string_agg(quote_ident(attname), ', ') as list from pg_attribute
          where attrelid = ${name}::regclass and attnum > 0 and attgenerated = '' and not attisdropped`);
        const columns = sql.raw(rows[0]?.list ?? '');
        // One of them guards the ledger.
        await tx.execute(sql`alter table ${table} disable trigger user`);
        await tx.execute(sql`delete from ${table}`);
        await tx.execute(sql`insert into ${table} (${columns})
          select ${columns} from json_populate_recordset(null::${table}, ${copy}::text::json)`);
        await tx.execute(sql`alter table ${table} enable trigger user`);
      }
      for (const { add } of keys) await tx.execute(sql.raw(add));
    });
}

export const REVENUE_TABLES = [
  'subscriptions',
  'signups',
  'card_changes',
  'payments',
  'transfers',
  'stripe_failed_writes',
  'reconciliation',
  'payment_mismatches',
];
