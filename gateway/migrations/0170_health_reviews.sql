-- What the alert engine has yet to look at, and from when. A reporter is a device without a parent,
-- and stands for those connected to it too. A row without one is about the dealer's customers.
-- There is no unique key and no foreign key, so that adding a row never waits.
create table health_reviews (
  dealer_id uuid not null,
  reporter_id uuid,
  due_at timestamptz not null default '-infinity',
  queued_at timestamptz not null default now()
);
create index on health_reviews (dealer_id, due_at);
create index on health_reviews (reporter_id);

-- The columns are all that `judge` reads, less the times that move with every heartbeat. The
-- interval is NOT_RECORDING_MINUTES.
create function review_changed_devices() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  insert into health_reviews (dealer_id, reporter_id)
  select distinct dealer_id, coalesce(parent_id, id)
  from (table added union all table removed) versions
  where coalesce(last_seen_at, online_changed_at) is not null
  group by id, dealer_id, customer_id, site_id, parent_id, kind, removed_at, online,
    online_changed_at, video_lost_at, storage_failed_at, password_refused_at, picture,
    picture_failed_at, last_seen_at - last_write_at >= interval '30 minutes'
  having count(*) = 1;
  return null;
end $$;
create trigger review_changed after update on devices
  referencing new table as added old table as removed
  for each statement execute function review_changed_devices();

create function review_added_devices() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  insert into health_reviews (dealer_id, reporter_id)
  select distinct dealer_id, coalesce(parent_id, id) from added
  where coalesce(last_seen_at, online_changed_at) is not null;
  return null;
end $$;
create trigger review_added after insert on devices referencing new table as added
  for each statement execute function review_added_devices();

create function review_customer() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  insert into health_reviews (dealer_id) values (new.dealer_id);
  if new.access_expires_at is not null then
    insert into health_reviews (dealer_id, due_at) values (new.dealer_id, new.access_expires_at);
  end if;
  return null;
end $$;
create trigger review after insert or update of access, access_expires_at, monitoring_consent
  on customers for each row execute function review_customer();

create function review_dealer() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  insert into health_reviews (dealer_id) values (new.id);
  return null;
end $$;
create trigger review after update of feature_flags on dealers
  for each row execute function review_dealer();

insert into health_reviews (dealer_id, reporter_id)
select distinct dealer_id, coalesce(parent_id, id) from devices
where coalesce(last_seen_at, online_changed_at) is not null
union all select id, null from dealers;

create index alerts_snoozed on alerts (dealer_id, snoozed_until)
  where resolved_at is null and snoozed_until is not null;
create index alerts_to_escalate on alerts (dealer_id, announced_at)
  where resolved_at is null and recovered_at is null and acknowledged_at is null
    and escalated_at is null;

-- The engine no longer searches the fleet, and the sweep searches one dealer's.
drop index devices_suspect, devices_reporting;
create index devices_reporting on devices (dealer_id) where online and parent_id is null;

-- Each row's device already vouches for both, and checking them was half the cost of an outage.
alter table outages
  drop constraint outages_dealer_id_fkey, drop constraint outages_customer_id_fkey;
alter table device_events
  drop constraint device_events_dealer_id_fkey, drop constraint device_events_customer_id_fkey;

-- When the gateway last failed to take a device's heartbeat. That counts as hearing from it.
create table missed_heartbeats (
  device_id uuid primary key,
  at timestamptz not null
);

create index device_commands_upgrades on device_commands (dealer_id, finished_at)
  where type = 'upgrade';
