alter table customers
  add account_number text,
  add notes text not null default '',
  -- When the dealer's admins were told that installer access is about to end.
  add access_warned_at timestamptz;
create unique index customers_account_number on customers (dealer_id, upper(account_number));

alter table devices
  add notes text not null default '',
  add address text,
  add warranty_until date;
call scope_view('devices');

-- How a dealer has had files read: which column feeds which field, and what unknown values mean.
create table import_choices (
  dealer_id uuid primary key references dealers,
  choices jsonb not null
);
call scope_table('import_choices');

-- Written outside the import's transaction, so that any replica can tell how far it has come.
create table import_progress (
  user_id uuid primary key,
  dealer_id uuid not null,
  stored integer not null,
  total integer not null
);
call scope_table('import_progress');
