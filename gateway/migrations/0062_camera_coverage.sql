create function first_after(moments timestamptz[], after timestamptz) returns timestamptz
language sql immutable parallel safe
return coalesce((select min(moment) from unnest(moments) moment where moment > after), 'infinity');

-- Until when each camera is covered, so that lists and counts are ranges of an index. Triggers keep
-- it, and "never" is -infinity.
create table camera_coverage (
  id uuid primary key references devices on delete cascade,
  dealer_id uuid not null,
  customer_id uuid not null,
  site_id uuid not null,
  in_service boolean not null,
  trial_until timestamptz not null default '-infinity',
  licensed_until timestamptz not null default '-infinity',
  -- The types that it has ever held and, in the same order, when the latest of each expires.
  license_types text[] not null default '{}',
  expiries timestamptz[] not null default '{}',
  -- A task moves this on, so that an expiry whose grace is over stops being the first.
  lapsed_before timestamptz not null default '-infinity',
  first_expiry timestamptz generated always as (first_after(expiries, lapsed_before)) stored
);

create procedure refresh_coverage(camera uuid) language plpgsql as $$
begin
  -- Locked first, so that the update sees what an earlier holder of the lock committed.
  perform from camera_coverage where id = camera for no key update;
  update camera_coverage set
    trial_until = coalesce((select max(expires_at) from trials where device_id = camera), '-infinity'),
    (licensed_until, license_types, expiries) = (
      select coalesce(max(expiry), '-infinity'), coalesce(array_agg(type), '{}'),
        coalesce(array_agg(expiry), '{}')
      from (
        select type, max(expires_at) as expiry
        from licenses join products on products.id = product_id
        where device_id = camera and expires_at is not null group by type
      ) latest
    )
  where id = camera;
end $$;

create function cover_term() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  if old.device_id is not null then call refresh_coverage(old.device_id); end if;
  if new.device_id is not null and new.device_id is distinct from old.device_id then
    call refresh_coverage(new.device_id);
  end if;
  return null;
end $$;

create trigger cover after insert or delete or update of device_id, expires_at on licenses
  for each row execute function cover_term();
create trigger cover after insert or delete or update of device_id, expires_at on trials
  for each row execute function cover_term();

create function cover_camera() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  insert into camera_coverage (id, dealer_id, customer_id, site_id, in_service)
  values (new.id, new.dealer_id, new.customer_id, new.site_id, new.removed_at is null)
  on conflict (id) do update set dealer_id = excluded.dealer_id, customer_id = excluded.customer_id,
    site_id = excluded.site_id, in_service = excluded.in_service;
  return null;
end $$;

-- A device never changes its kind.
create trigger cover after insert or update of dealer_id, customer_id, site_id, removed_at on devices
  for each row when (new.kind = 'camera') execute function cover_camera();

insert into camera_coverage (id, dealer_id, customer_id, site_id, in_service)
select id, dealer_id, customer_id, site_id, removed_at is null from devices where kind = 'camera';

do $$
declare
  camera uuid;
begin
  for camera in select device_id from licenses union select device_id from trials loop
    call refresh_coverage(camera);
  end loop;
end $$;

create index camera_coverage_by_expiry on camera_coverage (dealer_id, first_expiry, id)
  include (customer_id, in_service, licensed_until);
create index camera_coverage_by_license on camera_coverage (dealer_id, licensed_until)
  include (customer_id, in_service, trial_until, first_expiry, id);
create index on camera_coverage (customer_id);
create index on camera_coverage (site_id);
call scope_table('camera_coverage', 'customer_id');
revoke insert, update, delete on camera_coverage from portal_dealer;

-- Those of the cameras that have reported and never had a trial. It looks across all dealers' trials,
-- and tells no more than that.
create function untried_cameras(cameras uuid[]) returns setof uuid
language sql stable security definer
begin atomic
  select id from devices
  where id = any (cameras) and last_seen_at is not null
    and not exists (select from trials where trials.serial = upper(devices.serial));
end;
drop function had_trial;
