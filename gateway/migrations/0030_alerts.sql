alter table alerts
  -- When the present, or last, spell of the fault began. `opened_at` is the first spell's.
  add down_since timestamptz,
  -- Set while the fault is gone. The alert resolves once that has lasted.
  add recovered_at timestamptz,
  add flap_count integer not null default 0,
  add affected_devices integer not null default 1,
  add announced_at timestamptz,
  add escalated_at timestamptz,
  add acknowledged_at timestamptz,
  add snoozed_until timestamptz,
  add assignee_id uuid references users;
create unique index alerts_one_per_fault on alerts (device_id, type) where resolved_at is null;
create index alerts_open on alerts (dealer_id, opened_at, id) where resolved_at is null;
create index on alerts (assignee_id, opened_at, id) where assignee_id is not null;

-- All that the health engine has to look at. A steady heartbeat changes none of these columns.
create index devices_suspect on devices (id)
  where not online or video_lost_at is not null or storage_failed_at is not null or kind = 'nvr';

-- One row for each device and each spell of an alert: what nests under it, and what uptime is made of.
create table outages (
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  alert_id uuid not null references alerts on delete cascade,
  device_id uuid not null references devices on delete cascade,
  started_at timestamptz not null,
  ended_at timestamptz,
  primary key (alert_id, device_id, started_at)
);
create index on outages (device_id, started_at);
create index on outages (customer_id, started_at);
call scope_table('outages', 'customer_id');

create table alert_events (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  alert_id uuid not null references alerts on delete cascade,
  at timestamptz not null,
  type text not null,
  author text,
  names jsonb not null default '[]',
  note text,
  until timestamptz
);
create index on alert_events (alert_id, position);
call scope_table('alert_events', 'customer_id');

-- Times when a customer's health could not be seen. They count as neither up nor down.
create table monitoring_gaps (
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  started_at timestamptz not null,
  ended_at timestamptz
);
create index on monitoring_gaps (customer_id);
create unique index monitoring_gaps_open on monitoring_gaps (customer_id) where ended_at is null;
call scope_table('monitoring_gaps', 'customer_id');

-- Days and times are those of the site's wall clock.
create table maintenance_windows (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  site_id uuid not null references sites on delete cascade,
  name text not null,
  repeat text not null,
  first_day date not null,
  start_time text not null,
  duration_minutes integer not null check (duration_minutes > 0),
  weekdays jsonb not null default '[]'
);
create index on maintenance_windows (dealer_id);
create index on maintenance_windows (site_id);
call scope_table('maintenance_windows', 'customer_id');

-- A user without a row gets every mail.
create table alert_preferences (
  user_id uuid primary key references users on delete cascade,
  dealer_id uuid not null references dealers,
  on_opening boolean not null,
  on_recovery boolean not null,
  muted_types jsonb not null
);
call scope_table('alert_preferences');
