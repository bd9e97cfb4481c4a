-- The rule is unchanged. Written with `or`, the planner took it to keep one row in fifty.
create function scope_condition(customer_column text, dealer_column text) returns text
language sql immutable
return format('%I = scope_dealer()', dealer_column) || case
  when customer_column is null then ''
  else format(
    ' and case when (select scope_customers()) is null then true'
    ' else %I = any ((select scope_customers())::uuid[]) end',
    customer_column
  ) end;

create or replace procedure scope_table(
  target regclass,
  customer_column text default null,
  dealer_column text default 'dealer_id'
) language plpgsql as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format(
    'create policy scope on %s to portal_dealer using (%s)',
    target, scope_condition(customer_column, dealer_column)
  );
  execute format('grant select, insert, update, delete on %s to portal_dealer', target);
end $$;

do $$
declare
  target regclass;
begin
  for target in
    select polrelid from pg_policy
    where polname = 'scope' and pg_get_expr(polqual, polrelid) like '%scope_customers%'
  loop
    execute format('alter policy scope on %s using (%s)', target, scope_condition(
      case when target = 'customers'::regclass then 'id' else 'customer_id' end, 'dealer_id'
    ));
  end loop;
end $$;

-- Row security keeps `like` and `lower()` from using an index or the table's statistics. This makes
-- `scoped.<table>`, a read-only view with the table's own policy as its condition, where they can.
create schema scoped;
grant usage on schema scoped to portal_dealer;

create procedure scope_view(target regclass) language plpgsql as $$
declare
  visible text;
begin
  select pg_get_expr(polqual, polrelid) into strict visible
  from pg_policy where polrelid = target and polname = 'scope';
  execute format('create or replace view scoped.%1$s as select * from %1$s where %2$s', target, visible);
  execute format('grant select on scoped.%s to portal_dealer', target);
end $$;

-- `v4.10.2-beta` as {4,10,2}, which sorts rightly; null for a version without such numbers.
create function version_numbers(version text) returns int[] language sql immutable parallel safe
return string_to_array(substring(version from '^[vV]?([0-9]{1,6}(?:[.][0-9]{1,6})+)'), '.')::int[];

alter table firmware_releases
  add version_numbers int[] generated always as (version_numbers(version)) stored,
  add oldest_numbers int[] generated always as (version_numbers(oldest_upgradable)) stored;

alter table devices
  add firmware_numbers int[] generated always as (version_numbers(firmware)) stored,
  add search_text text generated always as (
    lower(name || E'\n' || serial || E'\n' || coalesce(model, '') || E'\n' || coalesce(mac, ''))
  ) stored;
call scope_view('devices');

alter table activity add search_text text generated always as (
  lower(author_name || E'\n' || target_name)
) stored;
call scope_view('activity');

alter table payments add search_text text generated always as (
  lower(coalesce(charge_id, source_id))
) stored;
call scope_view('payments');

-- These are short enough to read whole, as long as no row has to be put in lower case first.
alter table customers add search_text text generated always as (
  lower(name || E'\n' || contact_name || E'\n' || email || E'\n' || coalesce(city, ''))
) stored;
alter table sites add search_text text generated always as (
  lower(name || E'\n' || coalesce(address, ''))
) stored;
alter table contacts add search_text text generated always as (
  lower(name || E'\n' || email || E'\n' || coalesce(job_title, ''))
) stored;
alter table orders add search_text text generated always as (
  lower(number || E'\n' || reference_number || E'\n' || note || E'\n' || placed_by)
) stored;

-- PGlite has no pg_trgm, and searches without these.
do $$
declare
  trigrams text;
  -- Every search reads the entries that are still pending, so there must be few.
  options constant text := 'with (gin_pending_list_limit = 128)';
begin
  if not exists (select from pg_available_extensions where name = 'pg_trgm') then return; end if;
  create extension if not exists pg_trgm;
  select extnamespace::regnamespace || '.gin_trgm_ops' into trigrams
  from pg_extension where extname = 'pg_trgm';

  execute format('create index devices_search on devices using gin (search_text %s) %s', trigrams, options);
  execute format(
    'create index devices_mac_search on devices using gin (replace(mac, '':'', '''') %s) %s',
    trigrams, options
  );
  execute format('create index activity_search on activity using gin (search_text %s) %s', trigrams, options);
  execute format('create index payments_search on payments using gin (search_text %s) %s', trigrams, options);
end $$;

create index devices_by_kind on devices (dealer_id, kind, lower(name), id) where removed_at is null;
create index devices_by_serial on devices (dealer_id, upper(serial), id) where removed_at is null;
create index devices_servers on devices (dealer_id, lower(name), id)
  where kind in ('bridge', 'nvr') and removed_at is null;
create index devices_offline on devices (dealer_id) where not online and removed_at is null;

-- With the scope's columns in each index, a count of 10,000 rows never visits the table.
drop index alerts_dealer_id_opened_at_id_idx, alerts_dealer_id_type_opened_at_id_idx,
  alerts_customer_id_opened_at_id_idx, alerts_site_id_opened_at_id_idx, alerts_device_id_idx,
  alerts_assignee_id_opened_at_id_idx;
create index alerts_by_time on alerts (dealer_id, opened_at, id) include (customer_id);
create index alerts_by_type on alerts (dealer_id, type, opened_at, id) include (customer_id);
create index alerts_by_customer on alerts (customer_id, opened_at, id) include (dealer_id, type);
create index alerts_by_site on alerts (site_id, opened_at, id) include (dealer_id, customer_id, type);
create index alerts_by_device on alerts (device_id, opened_at, id) include (dealer_id, customer_id);
create index alerts_by_assignee on alerts (assignee_id, opened_at, id) include (dealer_id, customer_id)
  where assignee_id is not null;
create index alerts_open_by_customer on alerts (customer_id) where resolved_at is null;

drop index activity_dealer_id_at_id_idx, activity_customer_id_at_id_idx, activity_author_id_at_id_idx;
create index activity_by_time on activity (dealer_id, at, id) include (customer_id);
create index activity_by_action on activity (dealer_id, action, at, id) include (customer_id);
create index activity_by_customer on activity (customer_id, at, id) include (dealer_id);
create index activity_by_author on activity (author_id, at, id) include (dealer_id, customer_id);

create index device_events_by_time on device_events (dealer_id, at, position, id);
create index device_events_by_customer on device_events (customer_id, at) include (dealer_id);
create index device_events_with_detail on device_events (dealer_id) where detail is not null;

drop index licenses_dealer_id_acquired_at_id_idx;
create index licenses_by_time on licenses (dealer_id, acquired_at, id)
  include (device_id, expires_at, voided_at);
create index licenses_by_end on licenses (dealer_id, coalesce(ends_on, date '9999-12-31'), id);
create index licenses_by_expiry on licenses (dealer_id, expires_at);
create index licenses_voided on licenses (dealer_id) where voided_at is not null;

create index payments_by_amount on payments (dealer_id, charged, id);
create index payments_by_earnings on payments (dealer_id, dealer_net, id);
