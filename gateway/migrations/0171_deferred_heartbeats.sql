-- Heartbeats that were accepted while the gateway was too busy to apply them.
create table deferred_heartbeats (
  position bigint generated always as identity,
  device_id uuid not null references devices on delete cascade,
  dealer_id uuid not null,
  token_hash text not null,
  received_at timestamptz not null,
  heartbeat json not null,
  primary key (dealer_id, position)
);
create index on deferred_heartbeats (device_id);

create index device_commands_open_by_customer on device_commands (customer_id)
  where finished_at is null;
