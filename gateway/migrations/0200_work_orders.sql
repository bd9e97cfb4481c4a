alter table users add all_customers boolean not null default false;

-- Lets a technician see a customer for as long as some piece of work needs it.
create table temporary_assignments (
  source_id uuid primary key,
  dealer_id uuid not null references dealers,
  user_id uuid not null references users,
  customer_id uuid not null references customers on delete cascade
);
create index on temporary_assignments (user_id);
call scope_table('temporary_assignments', 'customer_id');

create table work_orders (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  site_id uuid not null references sites on delete cascade,
  number integer not null,
  title text not null,
  description text not null default '',
  priority text not null default 'normal',
  state text not null,
  from_customer boolean not null default false,
  assignee_id uuid references users,
  starts_at timestamptz,
  duration_minutes integer not null,
  -- Counts edits, never what is recorded of a visit.
  version integer not null default 1,
  created_at timestamptz not null,
  closed_at timestamptz,
  unique (dealer_id, number)
);
create index on work_orders (dealer_id, starts_at);
create index on work_orders (assignee_id, starts_at) where closed_at is null;
create index on work_orders (dealer_id, number) where closed_at is null;
create index on work_orders (customer_id);
create index on work_orders (site_id);
call scope_table('work_orders', 'customer_id');

create table work_order_devices (
  work_order_id uuid not null references work_orders on delete cascade,
  device_id uuid not null references devices on delete cascade,
  dealer_id uuid not null,
  customer_id uuid not null,
  primary key (work_order_id, device_id)
);
create index on work_order_devices (device_id);
call scope_table('work_order_devices', 'customer_id');

create table work_order_alerts (
  work_order_id uuid not null references work_orders on delete cascade,
  alert_id uuid not null references alerts on delete cascade,
  dealer_id uuid not null,
  customer_id uuid not null,
  primary key (work_order_id, alert_id)
);
create index on work_order_alerts (alert_id);
call scope_table('work_order_alerts', 'customer_id');

create table work_events (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  work_order_id uuid not null references work_orders on delete cascade,
  dealer_id uuid not null,
  customer_id uuid not null,
  key text,
  at timestamptz not null,
  type text not null,
  author text not null,
  -- For `assigned`: the technician, who may still send in a visit after losing the work order.
  user_id uuid,
  text text,
  amount integer,
  starts_at timestamptz,
  strokes jsonb,
  is_late boolean not null default false,
  unique (work_order_id, key)
);
call scope_table('work_events', 'customer_id');

-- In the database, so that the scope guards a photo, and it commits with its entry.
create table work_photos (
  id uuid primary key references work_events on delete cascade,
  dealer_id uuid not null,
  customer_id uuid not null,
  jpeg bytea not null
);
call scope_table('work_photos', 'customer_id');

create table report_recipients (
  customer_id uuid primary key references customers on delete cascade,
  dealer_id uuid not null references dealers,
  -- That of whoever chose the customer. It decides when a month ends.
  time_zone text not null,
  -- The next month to report on, and when it is over.
  month text not null,
  due_at timestamptz not null
);
create index on report_recipients (due_at);
call scope_table('report_recipients', 'customer_id');

create table sent_reports (
  customer_id uuid not null references customers on delete cascade,
  dealer_id uuid not null references dealers,
  month text not null,
  pdf bytea not null,
  primary key (customer_id, month)
);
call scope_table('sent_reports', 'customer_id');
