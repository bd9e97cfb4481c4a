alter table plans add column is_retired boolean not null default false,
  add check (not (is_default and is_retired));

create table payment_accounts (
  dealer_id uuid primary key references dealers,
  provider_id text not null unique,
  state text not null,
  requirements jsonb not null,
  time_zone text not null,
  synced_at timestamptz not null,
  enabled_at timestamptz
);
call scope_table('payment_accounts');

create table revenue_consents (
  dealer_id uuid not null references dealers,
  version text not null,
  user_id uuid not null references users,
  name text not null,
  at timestamptz not null,
  primary key (dealer_id, version)
);
call scope_table('revenue_consents');

create table promotion_codes (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  code text not null check (code = upper(code)),
  amount_off integer check (amount_off > 0),
  percent_off numeric(5, 2) check (percent_off > 0 and percent_off <= 100),
  duration text not null,
  months integer,
  expires_on date,
  expires_at timestamptz,
  max_redemptions integer,
  created_at timestamptz not null,
  archived_at timestamptz,
  unique (dealer_id, code),
  check (num_nonnulls(amount_off, percent_off) = 1),
  check ((duration = 'repeating') = (months is not null))
);
call scope_table('promotion_codes');

create table subscriptions (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  plan_id uuid not null references plans,
  code_id uuid references promotion_codes,
  provider_id text unique,
  status text not null,
  price integer not null,
  cameras integer not null check (cameras > 0),
  next_cameras integer not null check (next_cameras > 0),
  revision integer not null default 0,
  is_ending boolean not null default false,
  started_at timestamptz,
  period_end timestamptz,
  pay_url text,
  synced_at timestamptz,
  created_at timestamptz not null
);
create unique index subscriptions_one_live on subscriptions (customer_id)
  where status in ('offered', 'active', 'past_due');
create index on subscriptions (dealer_id, created_at, id);
create index on subscriptions (customer_id);
create index on subscriptions (code_id);
call scope_table('subscriptions', 'customer_id');

create table signups (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  subscription_id uuid not null references subscriptions,
  code_id uuid references promotion_codes on delete set null,
  state text not null,
  is_abandoned boolean not null default false,
  provider_id text unique,
  url text,
  created_at timestamptz not null
);
create unique index signups_one_standing on signups (subscription_id) where state <> 'expired';
create index on signups (code_id);
call scope_table('signups');

create table payments (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  subscription_id uuid not null references subscriptions,
  code_id uuid references promotion_codes,
  parent_id uuid references payments,
  status text not null,
  -- The provider's invoice, refund or dispute. However often it is reported, it is posted once.
  source_id text not null,
  charge_id text,
  cameras integer not null,
  platform_rate_bps integer not null,
  gross integer not null,
  discount integer not null,
  refunded integer not null,
  charged integer not null,
  platform integer not null,
  dealer_net integer not null,
  month text not null,
  posted_at timestamptz not null,
  unique (source_id, status),
  check (charged = gross - discount - refunded and charged = platform + dealer_net),
  check (status <> 'paid' or dealer_net >= 0)
);
create index on payments (dealer_id, posted_at, id);
create index on payments (dealer_id, month);
create index on payments (customer_id);
create index on payments (subscription_id);
create index on payments (code_id);
create index on payments (parent_id);
create index on payments (charge_id);
call scope_table('payments', 'customer_id');

-- The payment's id is the idempotency key of its transfer or reversal.
create table transfers (
  payment_id uuid primary key references payments,
  dealer_id uuid not null references dealers,
  provider_id text unique
);
create index on transfers (payment_id) where provider_id is null;
call scope_table('transfers');

create function refuse_revenue_change() returns trigger language plpgsql as $$
begin
  raise exception '%', tg_argv[0];
end $$;

create trigger only_grows before update or delete on payments
  for each row execute function refuse_revenue_change('The ledger only grows');
create trigger stays_enabled before update of enabled_at or delete on payment_accounts
  for each row when (old.enabled_at is not null)
  execute function refuse_revenue_change('Customer subscription cannot be disabled');

-- The sandbox's own books, which stand for the provider's.
create table sandbox_accounts (
  id text primary key,
  state text not null
);

create table sandbox_account_links (
  token text primary key,
  account_id text not null references sandbox_accounts,
  return_url text not null
);

create table sandbox_subscriptions (
  id text primary key,
  token text not null unique,
  request jsonb not null,
  state text not null,
  cameras integer not null,
  cycles integer not null default 0,
  is_ending boolean not null default false,
  is_declining boolean not null default false,
  created_at timestamptz not null,
  started_at timestamptz,
  period_end timestamptz
);

create table sandbox_invoices (
  id text primary key,
  subscription_id text not null references sandbox_subscriptions,
  invoice jsonb not null
);
create index on sandbox_invoices (subscription_id);

create table sandbox_movements (
  id text primary key,
  key text not null unique,
  kind text not null,
  target text not null,
  amount integer not null
);
create index on sandbox_movements (target);
