create table customers (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  name text not null,
  contact_name text not null,
  email text not null unique check (email = lower(email)),
  phone text,
  street text,
  city text,
  zip text,
  state text,
  country text,
  lang text not null default 'en-US',
  stage text not null,
  access text not null,
  created_at timestamptz not null
);
create index on customers (dealer_id, lower(name), id);
call scope_table('customers', 'id');

create table technician_customers (
  dealer_id uuid not null references dealers,
  user_id uuid not null references users,
  customer_id uuid not null references customers on delete cascade,
  primary key (user_id, customer_id)
);
create index on technician_customers (customer_id);
call scope_table('technician_customers', 'customer_id');

create table sites (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  name text not null,
  address text,
  timezone text not null,
  created_at timestamptz not null
);
create index on sites (dealer_id, lower(name), id);
create index on sites (customer_id);
call scope_table('sites', 'customer_id');

create table devices (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  site_id uuid not null references sites,
  parent_id uuid references devices,
  kind text not null,
  name text not null,
  serial text not null,
  mac text,
  manufacturer text,
  model text,
  firmware text,
  third_party boolean not null default false,
  online boolean not null default false,
  last_seen_at timestamptz,
  created_at timestamptz not null
);
create index on devices (dealer_id, lower(name), id);
create index on devices (customer_id, kind, online);
create index on devices (site_id);
create index on devices (parent_id);
call scope_table('devices', 'customer_id');

create table alerts (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  site_id uuid not null references sites,
  device_id uuid not null references devices,
  type text not null,
  opened_at timestamptz not null,
  resolved_at timestamptz
);
create index on alerts (dealer_id, opened_at, id);
create index on alerts (dealer_id, type, opened_at, id);
create index on alerts (customer_id, opened_at, id);
create index on alerts (site_id, opened_at, id);
create index on alerts (device_id);
call scope_table('alerts', 'customer_id');
