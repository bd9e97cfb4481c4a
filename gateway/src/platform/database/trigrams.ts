import type { RunSql } from './database';

/**
 * Creates pg_trgm if the server allows it. Azure lists the extension but refuses it until it is
 * allowed, and the migration 0060 creates whatever is listed. So a refused extension is taken off the
 * list, by a temporary view that comes before the catalogue's for as long as this connection lasts.
 */
export async function createTrigramsIfAllowed(runSql: RunSql): Promise<void> {
  await runSql(`do $$
    begin
      if exists (select from pg_available_extensions where name = 'pg_trgm') then
        create extension if not exists pg_trgm;
      end if;
    exception when others then
      create temporary view pg_available_extensions as
        select * from pg_catalog.pg_available_extensions where name <> 'pg_trgm';
    end $$`);
}
