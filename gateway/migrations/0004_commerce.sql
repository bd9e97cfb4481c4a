create table products (
  id uuid primary key default gen_random_uuid(),
  sku text not null unique,
  type text not null,
  years integer not null check (years > 0),
  msrp integer not null check (msrp >= 0),
  partner_price integer not null check (partner_price >= 0)
);
call share_table('products');

create table licenses (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  product_id uuid not null references products,
  acquired_at timestamptz not null,
  device_id uuid references devices,
  assigned_at timestamptz,
  expires_at timestamptz,
  voided_at timestamptz
);
create index on licenses (dealer_id, product_id, expires_at);
create index on licenses (device_id);
call scope_table('licenses');

create table plans (
  id uuid primary key default gen_random_uuid(),
  name jsonb not null,
  description jsonb not null,
  price integer not null check (price > 0),
  platform_rate_bps integer not null check (platform_rate_bps between 0 and 10000),
  is_default boolean not null default false
);
create unique index plans_one_default on plans (is_default) where is_default;
call share_table('plans');

create table resources (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  position integer not null,
  title jsonb not null,
  summary jsonb not null,
  sections jsonb not null,
  updated_at timestamptz not null
);
call share_table('resources');
