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
