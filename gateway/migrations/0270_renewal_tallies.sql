-- In the order of `license_types`: the product and the last day of the latest license of each.
alter table camera_coverage
  add product_ids uuid[] not null default '{}',
  add last_days date[] not null default '{}';

-- Coverage follows each statement and no longer each row, so that its tally does too.
drop trigger cover on licenses;
drop trigger cover on trials;
drop trigger cover on devices;
drop function cover_term, cover_camera;
drop procedure refresh_coverage;

create procedure refresh_coverage(cameras uuid[]) language plpgsql as $$
begin
  if cardinality(cameras) = 0 then return; end if;
  -- Locked first, so that the update sees what an earlier holder of the lock committed.
  perform from camera_coverage where id in (select unnest(cameras)) order by id for no key update;
  update camera_coverage camera set
    trial_until = coalesce(
      (select max(expires_at) from trials where device_id = camera.id), '-infinity'),
    (licensed_until, license_types, expiries, product_ids, last_days) = (
      select coalesce(max(expires_at), '-infinity'), coalesce(array_agg(type), '{}'),
        coalesce(array_agg(expires_at), '{}'), coalesce(array_agg(product_id), '{}'),
        coalesce(array_agg(ends_on), '{}')
      from (
        select distinct on (type) type, expires_at, product_id, ends_on
        from licenses join products on products.id = product_id
        where device_id = camera.id and expires_at is not null
        order by type, expires_at desc, licenses.id
      ) latest
    )
  where id in (select unnest(cameras));
end $$;

-- For `licenses` and `trials` alike.
create function cover_terms() returns trigger
language plpgsql security definer set search_path from current as $$
declare
  cameras uuid[];
begin
  if tg_op = 'INSERT' then
    cameras := array(select device_id from added where device_id is not null);
  elsif tg_op = 'DELETE' then
    cameras := array(select device_id from removed where device_id is not null);
  else
    cameras := array(
      select device_id from (table added union all table removed) versions
      where device_id is not null group by id, device_id, ends_on, expires_at having count(*) = 1);
  end if;
  call refresh_coverage(cameras);
  return null;
end $$;

create trigger cover_added after insert on licenses referencing new table as added
  for each statement execute function cover_terms();
create trigger cover_changed after update on licenses referencing new table as added old table as removed
  for each statement execute function cover_terms();
create trigger cover_removed after delete on licenses referencing old table as removed
  for each statement execute function cover_terms();
create trigger cover_added after insert on trials referencing new table as added
  for each statement execute function cover_terms();
create trigger cover_changed after update on trials referencing new table as added old table as removed
  for each statement execute function cover_terms();
create trigger cover_removed after delete on trials referencing old table as removed
  for each statement execute function cover_terms();

create function cover_added_cameras() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  insert into camera_coverage (id, dealer_id, customer_id, site_id, in_service)
  select id, dealer_id, customer_id, site_id, removed_at is null from added where kind = 'camera';
  return null;
end $$;
create trigger cover_added after insert on devices referencing new table as added
  for each statement execute function cover_added_cameras();

create function cover_placed_camera() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  update camera_coverage set dealer_id = new.dealer_id, customer_id = new.customer_id,
    site_id = new.site_id, in_service = new.removed_at is null
  where id = new.id;
  return null;
end $$;
-- By row, since only then can it name columns, and leave heartbeats alone. A device never changes its kind.
create trigger cover_placed after update of dealer_id, customer_id, site_id, removed_at on devices
  for each row when (new.kind = 'camera') execute function cover_placed_camera();

drop index camera_coverage_by_expiry;

do $$
declare
  cameras uuid[] := array(select id from camera_coverage where license_types <> '{}');
begin
  call refresh_coverage(cameras);
end $$;

-- With `expiries`, finding the licenses that end soon never visits the table.
create index camera_coverage_by_expiry on camera_coverage (dealer_id, first_expiry, id)
  include (customer_id, in_service, licensed_until, expiries);

call keep_tally(
  'renewal_tallies', 'camera_coverage',
  'dealer_id, customer_id, unnest(product_ids) as product_id, unnest(last_days) as ends_on,'
  ' unnest(expiries) as expires_at',
  lookup => 'customer_id, expires_at', condition => 'in_service'
);
create index on renewal_tallies (dealer_id, ends_on);
call scope_table('renewal_tallies', 'customer_id');
revoke insert, update, delete on renewal_tallies from portal_dealer;

analyze camera_coverage, renewal_tallies;
