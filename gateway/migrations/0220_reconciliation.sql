-- Stripe replays a key's first answer, so a write that failed goes on under its next key.
create table stripe_failed_writes (
  key text primary key,
  failures integer not null,
  first_failed_at timestamptz not null,
  retry_from timestamptz not null
);

-- At most one row.
create table reconciliation (
  is_only boolean primary key default true check (is_only),
  mode text not null,
  checked_at timestamptz not null,
  deep_checked_at timestamptz not null
);

create table payment_mismatches (
  id uuid primary key default gen_random_uuid(),
  subject text not null,
  reference text not null,
  problem jsonb not null,
  found_at timestamptz not null,
  is_dismissed boolean not null default false,
  unique (subject, reference)
);

alter table payment_accounts add column is_closed boolean not null default false;

alter table orders add column repaid integer not null default 0;
update orders set repaid = sent.amount
from (select order_id, sum(amount) as amount from order_refunds where sent_at is not null group by 1) sent
where sent.order_id = orders.id;
create index on orders (payment_id);
alter table order_refunds add column retries integer not null default 0;

alter table sandbox_movements add column has_failed boolean not null default false;
