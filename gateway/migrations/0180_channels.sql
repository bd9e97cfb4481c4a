create table channels (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  name text not null,
  kind text not null,
  sealed_destination text not null,
  hint text not null,
  language text not null,
  region text not null default 'us',
  created_at timestamptz not null
);
create unique index channels_name on channels (dealer_id, lower(name));
call scope_table('channels');

-- A user keeps the verified number until a new one is verified.
create table sms_numbers (
  user_id uuid primary key references users,
  dealer_id uuid not null references dealers,
  number text,
  unverified_number text,
  sealed_code text,
  code_expires_at timestamptz,
  wrong_codes int not null default 0
);
call scope_table('sms_numbers');

create table sms_usage (
  dealer_id uuid not null references dealers,
  day date not null,
  count int not null,
  primary key (dealer_id, day)
);

create table push_subscriptions (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  user_id uuid not null references users,
  endpoint_hash text not null unique,
  sealed_subscription text not null,
  created_at timestamptz not null
);
create index on push_subscriptions (user_id);
call scope_table('push_subscriptions');

-- The key pair by which push services know this portal.
create table push_keys (
  public_key text primary key,
  sealed_private_key text not null,
  created_at timestamptz not null
);
call share_table('push_keys');

-- One message to one target: a channel, a user or a push subscription. The target is no foreign
-- key, so that the record outlives it.
create table deliveries (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  dealer_id uuid not null references dealers,
  kind text not null,
  target_id uuid not null,
  user_id uuid,
  recipient_name text not null,
  thread_key text,
  message jsonb not null,
  state text not null,
  is_held boolean not null default false,
  attempts int not null default 0,
  failure jsonb,
  created_at timestamptz not null,
  attempted_at timestamptz,
  next_attempt_at timestamptz
);
create index on deliveries (target_id, position);
create index on deliveries (target_id, thread_key, position);
create index on deliveries (target_id) where state = 'pending' and failure is not null;
create index on deliveries (dealer_id, created_at);
call scope_table('deliveries');

create table delivery_references (
  reference uuid not null,
  delivery_id uuid not null references deliveries on delete cascade,
  dealer_id uuid not null,
  primary key (reference, delivery_id)
);
create index on delivery_references (delivery_id);
call scope_table('delivery_references');
