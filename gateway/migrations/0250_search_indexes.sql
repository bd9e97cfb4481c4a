-- Every start calls this, so that searches get their indexes once the server has and allows pg_trgm.
create function add_search_indexes() returns void language plpgsql as $$
declare
  trigrams text;
  target text;
begin
  select extnamespace::regnamespace || '.gin_trgm_ops' into trigrams
  from pg_extension where extname = 'pg_trgm';
  if trigrams is null then return; end if;

  foreach target in array array['customers', 'sites', 'contacts', 'devices', 'orders', 'activity', 'payments'] loop
    -- Not `if not exists`, which locks the table first.
    continue when to_regclass(target || '_search') is not null;
    execute format(
      'create index %1$s_search on %1$s using gin (search_text %2$s) with (gin_pending_list_limit = 128)',
      target, trigrams
    );
  end loop;
end $$;
revoke execute on function add_search_indexes from public;
