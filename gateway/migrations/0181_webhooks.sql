create table webhooks (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  url text not null,
  description text not null,
  events text[] not null,
  sealed_secret text not null,
  sealed_old_secret text,
  old_secret_expires_at timestamptz,
  -- Null while it is on.
  stopped_as text check (stopped_as in ('off', 'dead')),
  failing_since timestamptz,
  created_at timestamptz not null
);
create index on webhooks (dealer_id);
call scope_table('webhooks');

-- One event for one endpoint. The body is text, because its exact bytes are signed.
create table webhook_deliveries (
  id uuid primary key,
  position bigint generated always as identity,
  dealer_id uuid not null references dealers,
  webhook_id uuid not null references webhooks on delete cascade,
  event_id uuid not null,
  type text not null,
  body text not null,
  state text not null,
  attempts int not null default 0,
  failure jsonb,
  created_at timestamptz not null,
  attempted_at timestamptz,
  next_attempt_at timestamptz,
  -- A replay starts the day of retries afresh.
  queued_at timestamptz not null,
  retries int not null default 0
);
create index on webhook_deliveries (webhook_id, created_at, position);
create index on webhook_deliveries (dealer_id, created_at, position);
call scope_table('webhook_deliveries');
