alter table subscriptions
  add column offered_plan_id uuid references plans,
  add column next_plan_id uuid references plans,
  add column next_price integer,
  add column proposed_plan_id uuid references plans,
  add column proposed_price integer,
  add column cancelled_by text,
  add column unsent jsonb not null default '[]';

-- Earlier versions didn't record whether the provider had heard of a change.
update subscriptions
set unsent = to_jsonb(array_remove(
  array[case when revision > 0 then 'cameras' end, case when is_ending then 'ending' end], null))
where status in ('offered', 'active', 'past_due');

alter table payments add column plan_id uuid references plans;

create table card_changes (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null unique references subscriptions,
  provider_id text,
  url text,
  is_stalled boolean not null default false,
  created_at timestamptz not null
);

alter table sandbox_subscriptions add column card_key text;
