import { eq, isNotNull, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { Registry } from './extension';
import { readSealedJobs, replaceSealedJob } from './jobs/pg-boss-tables';
import { isUnderCurrentKey, seal, unseal } from './secrets';
import type { Services } from './services';

/** Every column that holds what `seal` gave. A job keeps such a value in its field `sealed`. */
export const sealedColumns = new Registry<PgColumn>();

interface Stored {
  sealed: string;
  /** Does nothing if the value has changed since it was read. */
  replace: (resealed: string) => Promise<unknown>;
}

async function* storedSecrets({ database: { db, runSql } }: Services): AsyncGenerator<Stored> {
  for (const column of sealedColumns.all()) {
    const { table } = column;
    const rows = await db.select({ sealed: column }).from(table).where(isNotNull(column));
    const name = sql.identifier(toSnakeCase(column.name));
    for (const { sealed } of rows as { sealed: string }[])
      yield {
        sealed,
        replace: (next) =>
          db.execute(sql`update ${table} set ${name} = ${next} where ${eq(column, sealed)}`),
      };
  }
  for (const job of await readSealedJobs(runSql))
    yield { sealed: job.sealed, replace: (next) => replaceSealedJob(runSql, job, next) };
}

/** Brings everything under the current key, one value at a time, so that it can run beside the users. */
export async function rotateSecrets(
  services: Services,
): Promise<{ rotated: number; unreadable: number }> {
  const { config } = services;
  const counts = { rotated: 0, unreadable: 0 };
  for await (const { sealed, replace } of storedSecrets(services)) {
    if (isUnderCurrentKey(config, sealed)) continue;
    const values = await unseal<object>(config, sealed).catch(() => undefined);
    if (values) await replace(await seal(config, values));
    counts[values ? 'rotated' : 'unreadable']++;
  }
  return counts;
}
