create table alert_rules (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  dealer_id uuid not null references dealers,
  definition jsonb not null
);
create index on alert_rules (dealer_id);
call scope_table('alert_rules');

-- The day and the time are those of the rota's own clock.
create table rotas (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  name text not null,
  timezone text not null,
  first_day date not null,
  handover_time text not null,
  user_ids jsonb not null
);
create index on rotas (dealer_id);
call scope_table('rotas');

create table rota_swaps (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  dealer_id uuid not null references dealers,
  rota_id uuid not null references rotas on delete cascade,
  user_id uuid not null references users,
  starts_at timestamptz not null,
  ends_at timestamptz not null
);
create index on rota_swaps (dealer_id, ends_at);
call scope_table('rota_swaps');

-- A dealer without a row has the default settings.
create table digest_settings (
  dealer_id uuid primary key references dealers,
  settings jsonb not null
);
call scope_table('digest_settings');

-- The alerts that woke nobody, until a digest has named them.
create table digest_entries (
  alert_id uuid primary key references alerts on delete cascade,
  dealer_id uuid not null references dealers,
  added_at timestamptz not null
);
create index on digest_entries (dealer_id, added_at);

alter table alerts
  -- Set when rules, or an incident, take the place of the default mail.
  add is_routed boolean not null default false,
  -- No foreign key: it outlives the thread, as the reference of the thread's deliveries.
  add thread_id uuid;
create index alerts_by_thread on alerts (thread_id) where thread_id is not null;

-- One conversation: about an incident, whose id it has, or about like alerts at one site. These three
-- tables hold only what is under way. A thread is deleted when its last alert has resolved.
create table alert_threads (
  id uuid primary key,
  dealer_id uuid not null references dealers,
  -- The site, type and severity that its alerts share. Null for an incident.
  likeness text,
  opened_at timestamptz not null,
  has_grown boolean not null default false,
  has_told boolean not null default false,
  -- When those who were told hear that it has grown.
  update_at timestamptz
);
create index on alert_threads (dealer_id, opened_at);

-- How far one rule has got with one thread. The default mail has an id but no row in alert_rules.
create table alert_escalations (
  thread_id uuid not null references alert_threads on delete cascade,
  rule_id uuid not null,
  steps_taken integer not null default 0,
  due_at timestamptz,
  -- Set while a step is due, and every alert that it is for is snoozed or recovering.
  resume_at timestamptz,
  primary key (thread_id, rule_id)
);

create table alert_listeners (
  thread_id uuid not null references alert_threads on delete cascade,
  key text not null,
  recipient jsonb not null,
  filters jsonb not null,
  state text not null,
  alert_count integer not null,
  primary key (thread_id, key)
);
