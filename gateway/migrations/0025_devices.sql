alter table devices
  -- A removed device keeps its row, because alerts and licenses refer to it.
  add removed_at timestamptz,
  -- Counts people's edits, never heartbeats.
  add version integer not null default 1,
  add edited_by text,
  add settings jsonb not null default '{}',
  add token_hash text,
  add token_generation integer not null default 0,
  add heartbeat_sequence bigint not null default 0,
  add online_changed_at timestamptz,
  add video_lost_at timestamptz,
  add storage_condition text,
  add storage_capacity_gb integer,
  add storage_failed_at timestamptz,
  add last_write_at timestamptz;
create unique index devices_token on devices (token_hash) where token_hash is not null;
create unique index devices_serial on devices (customer_id, upper(serial)) where removed_at is null;
create unique index devices_mac on devices (customer_id, mac) where removed_at is null;
-- No index holds last_seen_at, so that a heartbeat which changes nothing else updates none.
create index devices_reporting on devices (id) where online and parent_id is null;

create table device_events (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  device_id uuid not null references devices on delete cascade,
  at timestamptz not null,
  type text not null,
  detail text
);
create index on device_events (device_id, at);
call scope_table('device_events', 'customer_id');

create table device_commands (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  device_id uuid not null references devices on delete cascade,
  type text not null,
  payload jsonb not null default '{}',
  state text not null default 'queued',
  progress integer not null default 0,
  error text,
  created_at timestamptz not null,
  expires_at timestamptz,
  finished_at timestamptz
);
create index on device_commands (device_id, type, position);
create unique index device_commands_open on device_commands (device_id, type)
  where finished_at is null;
call scope_table('device_commands', 'customer_id');

create table device_snapshots (
  device_id uuid primary key references devices on delete cascade,
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  media_type text not null,
  image_base64 text not null,
  taken_at timestamptz not null
);
call scope_table('device_snapshots', 'customer_id');

create table firmware_releases (
  kind text primary key,
  version text not null,
  oldest_upgradable text not null,
  url text not null,
  sha256 text not null
);
call share_table('firmware_releases');

-- Silence counts against a device only while some gateway was there to hear it.
create table fleet_watch (
  singleton boolean primary key default true check (singleton),
  listening_since timestamptz not null,
  checked_at timestamptz not null
);

-- The demo's stand-in for hardware. Empty outside demo mode.
create table simulated_devices (
  device_id uuid primary key references devices on delete cascade,
  fault text,
  sequence bigint not null default 0,
  reported_at timestamptz
);
