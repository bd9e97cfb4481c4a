alter table products add column on_sale boolean not null default true;

create table orders (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  number text not null unique,
  idempotency_key text not null,
  request_hash text not null,
  state text not null,
  -- Products and prices as they were, so that a receipt never changes.
  items jsonb not null,
  total integer not null check (total > 0),
  reference_number text not null,
  note text not null,
  user_id uuid not null references users,
  placed_by text not null,
  lang text not null,
  provider text not null,
  is_test boolean not null,
  checkout_id text unique,
  payment_url text,
  payment_id text,
  created_at timestamptz not null,
  paid_at timestamptz,
  unique (dealer_id, idempotency_key)
);
create index on orders (dealer_id, created_at, id);
create index on orders (created_at) where state = 'pending';
call scope_table('orders');
create sequence order_numbers start 100001;
grant usage on sequence order_numbers to portal_dealer;

create table order_refunds (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  order_id uuid not null references orders,
  reference text not null,
  quantity integer not null,
  amount integer not null check (amount > 0),
  created_at timestamptz not null,
  sent_at timestamptz,
  unique (order_id, reference)
);
call scope_table('order_refunds');

create table carts (
  user_id uuid primary key references users,
  dealer_id uuid not null references dealers,
  checkout_key uuid not null,
  -- From SKU to quantity.
  quantities jsonb not null default '{}',
  request_ids jsonb not null default '[]',
  reference_number text not null default '',
  note text not null default ''
);
call scope_table('carts');

create table license_keys (
  id uuid primary key default gen_random_uuid(),
  key_hash text not null unique,
  ending text not null,
  product_id uuid not null references products,
  quantity integer not null check (quantity > 0),
  -- Null until it is redeemed, so no dealer can see it before.
  dealer_id uuid references dealers,
  redeemed_by text,
  redeemed_at timestamptz
);
create index on license_keys (dealer_id, redeemed_at, id);
call scope_table('license_keys');

alter table licenses
  add column order_id uuid references orders,
  add column key_id uuid references license_keys,
  add column starts_on date,
  add column ends_on date,
  add column undone_at timestamptz,
  add column reminded_days integer,
  add check (voided_at is null or device_id is null);
create index on licenses (order_id);
create index on licenses (dealer_id, acquired_at, id);

-- Each camera's latest license of each type: the one that a renewal would follow.
create view latest_licenses with (security_invoker) as
select held.id, held.dealer_id, held.device_id, held.product_id, product.type, held.starts_on,
  held.ends_on, held.expires_at, held.assigned_at, held.undone_at, held.reminded_days
from licenses held join products product on product.id = held.product_id
where held.device_id is not null and not exists (
  select from licenses later join products other on other.id = later.product_id
  where later.device_id = held.device_id and other.type = product.type
    and later.ends_on > held.ends_on
);
grant select on latest_licenses to portal_dealer;

create table trials (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  -- The row outlives its camera, since a serial gets one trial ever.
  device_id uuid references devices on delete set null,
  serial text not null unique check (serial = upper(serial)),
  started_at timestamptz not null,
  ends_on date not null,
  expires_at timestamptz not null,
  reminded_at timestamptz
);
create index on trials (device_id);
create index on trials (dealer_id, started_at, id);
call scope_table('trials');

-- Looks across all dealers, and tells no more than yes or no.
create function had_trial(camera_serial text) returns boolean language sql stable security definer
return exists (select from trials where serial = upper(camera_serial));

create table license_requests (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  site_id uuid references sites on delete set null,
  product_id uuid not null references products,
  quantity integer not null check (quantity > 0),
  note text not null,
  requester_id uuid references users,
  requested_by text not null,
  state text not null,
  reason text,
  order_id uuid references orders,
  created_at timestamptz not null,
  closed_at timestamptz
);
create index on license_requests (dealer_id, created_at, id);
create index on license_requests (customer_id);
call scope_table('license_requests', 'customer_id');

create table deals (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  user_id uuid not null references users,
  registered_by text not null,
  state text not null,
  company text not null,
  company_key text not null,
  contact_name text not null,
  email text not null,
  cameras integer not null,
  expected_close date not null,
  note text not null,
  is_duplicate boolean not null,
  reason text,
  created_at timestamptz not null
);
create index on deals (dealer_id, created_at, id);
create index on deals (company_key);
create index on deals (email);
call scope_table('deals');

-- What a real provider would keep on its own side.
create table sandbox_checkouts (
  id text primary key,
  key text not null unique,
  request jsonb not null,
  state text not null,
  created_at timestamptz not null
);

create table sandbox_refunds (
  key text primary key,
  payment_id text not null,
  amount integer not null
);
