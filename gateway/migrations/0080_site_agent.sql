alter table sites add notes text not null default '';

create table pairing_codes (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  site_id uuid not null references sites on delete cascade,
  code_hash text not null unique,
  author_id uuid not null references users on delete cascade,
  author_name text not null,
  expires_at timestamptz not null,
  bridge_id uuid references devices
);
create index on pairing_codes (site_id);
call scope_table('pairing_codes', 'customer_id');

create table site_agents (
  device_id uuid primary key references devices on delete cascade,
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  public_key jsonb not null,
  attended_at timestamptz not null,
  searched_at timestamptz
);
call scope_table('site_agents', 'customer_id');

-- An address at a site where video comes from: a camera, an encoder, a recorder or one stream.
create table camera_sources (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  agent_id uuid not null references site_agents on delete cascade,
  address text not null,
  state text not null,
  sealed_login text,
  revision integer not null default 0,
  enrolment text,
  name text,
  manufacturer text,
  model text,
  mac text,
  serial text,
  firmware text
);
create index on camera_sources (agent_id);
create index on camera_sources (customer_id);
call scope_table('camera_sources', 'customer_id');

alter table devices
  add is_agent boolean not null default false,
  add source_id uuid references camera_sources on delete set null,
  add channel text,
  add capabilities jsonb,
  add health jsonb not null default '{}',
  add password_refused_at timestamptz,
  add picture_check boolean not null default true,
  add picture text,
  add picture_failed_at timestamptz;
create index on devices (source_id) where source_id is not null;
call scope_view('devices');

drop index devices_suspect;
create index devices_suspect on devices (id)
  where not online or video_lost_at is not null or storage_failed_at is not null or kind = 'nvr'
    or password_refused_at is not null or picture_failed_at is not null;
