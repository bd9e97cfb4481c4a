-- Makes `tally`, a table that counts the rows of `source` by the given columns, and the triggers that
-- keep it true in the same transaction. A change absorbs the rows of its group that nobody has locked
-- and otherwise adds a row of its own, so writers never wait. A reader therefore always sums `size`.
create procedure keep_tally(
  tally text,
  source regclass,
  columns text,
  -- Some of those columns, never null, by which a group's rows are found.
  lookup text,
  condition text default 'true'
) language plpgsql as $$
declare
  names text;
  rows_of constant text := format('select %s, %%s as size from %%s where %s', columns, condition);
  added constant text := format(rows_of, 1, 'added');
  removed constant text := format(rows_of, -1, 'removed');
  event record;
begin
  execute format('create table %I as %s with no data', tally, format(rows_of, 1, source));
  execute format('create index on %I (%s)', tally, lookup);
  select string_agg(quote_ident(attname), ', ' order by attnum) into names
  from pg_attribute where attrelid = tally::regclass and attnum > 0 and attname <> 'size';

  for event in
    select * from (values
      ('insert', 'new table as added', added),
      ('update', 'new table as added old table as removed', added || ' union all ' || removed),
      ('delete', 'old table as removed', removed)
    ) as events (name, tables, changes)
  loop
    execute format($function$
      create function %1$I() returns trigger
      language plpgsql security definer set search_path from current as $body$
      begin
        with change as (
          select %3$s, sum(size) as size from (%4$s) counted group by %3$s having sum(size) <> 0
        ), absorbed as (
          delete from %2$I where ctid = any (array(
            select earlier.ctid from change join %2$I earlier using (%5$s)
            where (%6$s) is not distinct from (%7$s)
            for update of earlier skip locked
          )) returning *
        )
        insert into %2$I
        select %3$s, sum(size) from (table change union all table absorbed) merged
        group by %3$s having sum(size) <> 0;
        return null;
      end $body$ $function$,
      tally || '_on_' || event.name, tally, names, event.changes, lookup,
      'earlier.' || replace(names, ', ', ', earlier.'), 'change.' || replace(names, ', ', ', change.')
    );
    execute format(
      'create trigger %I after %s on %s referencing %s for each statement execute function %1$I()',
      tally || '_on_' || event.name, event.name, source, event.tables
    );
  end loop;

  execute format(
    'insert into %I select %2$s, sum(size) from (%3$s) counted group by %2$s',
    tally, names, format(rows_of, 1, source)
  );
end $$;

call keep_tally(
  'device_tallies', 'devices',
  'dealer_id, customer_id, site_id, kind, online, last_seen_at is not null as has_reported',
  lookup => 'site_id', condition => 'removed_at is null'
);
create index on device_tallies (dealer_id, customer_id);
call scope_table('device_tallies', 'customer_id');

call keep_tally(
  'license_tallies', 'licenses', 'dealer_id, product_id, expires_at, voided_at',
  lookup => 'dealer_id, product_id'
);
call scope_table('license_tallies');

revoke insert, update, delete on device_tallies, license_tallies from portal_dealer;
