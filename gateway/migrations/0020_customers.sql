alter table customers
  add install_step text not null default 'sites',
  add invited_at timestamptz,
  add activated_at timestamptz,
  -- Decides what is left when full access ends.
  add monitoring_consent boolean not null default false,
  -- Null for permanent access. It stays after it has passed, as the record that access expired.
  add access_expires_at timestamptz,
  add access_requested_at timestamptz,
  add access_revoked_at timestamptz;
create index on customers (access_expires_at) where access = 'full';

-- A deleted site keeps its row, because removed devices and past alerts still refer to it.
alter table sites add removed_at timestamptz;
create unique index sites_name on sites (customer_id, lower(name)) where removed_at is null;

create table contacts (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  name text not null,
  job_title text,
  email text not null check (email = lower(email)),
  phone text
);
create unique index contacts_email on contacts (customer_id, email);
call scope_table('contacts', 'customer_id');

create table site_managers (
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  site_id uuid not null references sites,
  contact_id uuid not null references contacts on delete cascade,
  primary key (site_id, contact_id)
);
create index on site_managers (contact_id);
call scope_table('site_managers', 'customer_id');

-- One row for each customer and UTC day. The counts are sums over that day's samples.
create table fleet_samples (
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  day date not null,
  samples integer not null check (samples > 0),
  devices integer not null,
  online integer not null,
  primary key (customer_id, day)
);
create index on fleet_samples (dealer_id, day);
call scope_table('fleet_samples', 'customer_id');
