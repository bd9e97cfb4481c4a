-- The licenses that paying an order renews.
create table order_renewals (
  order_id uuid not null references orders,
  license_id uuid not null references licenses,
  dealer_id uuid not null references dealers,
  -- The camera that held the license when the order was placed.
  device_id uuid not null references devices on delete cascade,
  -- Null until the order is paid.
  outcome text,
  primary key (order_id, license_id)
);
create index on order_renewals (device_id);
call scope_table('order_renewals');

alter table licenses add aligned_at timestamptz;

create or replace view latest_licenses with (security_invoker) as
select held.id, held.dealer_id, held.device_id, held.product_id, product.type, held.starts_on,
  held.ends_on, held.expires_at, held.assigned_at, held.undone_at, held.reminded_days,
  held.aligned_at
from licenses held join products product on product.id = held.product_id
where held.device_id is not null and not exists (
  select from licenses later join products other on other.id = later.product_id
  where later.device_id = held.device_id and other.type = product.type
    and later.ends_on > held.ends_on
);

create table quotes (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  number integer not null,
  state text not null,
  -- Products and prices as they were, so that a quote never changes.
  lines jsonb not null,
  total integer not null check (total >= 0),
  note text not null,
  valid_through date not null,
  expires_at timestamptz not null,
  created_by text not null,
  created_at timestamptz not null,
  sent_at timestamptz,
  answered_by text,
  answered_at timestamptz,
  answer_comment text not null default '',
  unique (dealer_id, number)
);
create index on quotes (customer_id);
call scope_table('quotes', 'customer_id');

alter table license_requests
  add quote_id uuid references quotes on delete cascade,
  -- For a quoted renewal: the licenses that it follows.
  add renews uuid[];
create index on license_requests (quote_id) where quote_id is not null;
