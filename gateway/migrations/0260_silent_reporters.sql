-- Reporters that the sweep has marked offline, while the devices behind them wait for their turn.
create table silent_reporters (
  device_id uuid primary key references devices on delete cascade,
  dealer_id uuid not null
);
create index on silent_reporters (dealer_id);
