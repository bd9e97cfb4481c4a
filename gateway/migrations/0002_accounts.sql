create table dealers (
  id uuid primary key default gen_random_uuid(),
  tpp_number text not null unique,
  name text not null,
  feature_flags jsonb not null default '{}',
  support_first_name text not null default '',
  support_last_name text not null default '',
  support_email text not null default '',
  support_phone text not null default '',
  created_at timestamptz not null
);
call scope_table('dealers', dealer_column => 'id');

create table users (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  username text not null check (username = lower(username) and username not like '%;%'),
  email text not null check (email = lower(email)),
  password_hash text,
  role text not null,
  status text not null,
  first_name text not null,
  last_name text not null,
  lang text,
  timezone text not null,
  temperature_unit text not null default 'fahrenheit',
  last_sign_in_at timestamptz,
  created_at timestamptz not null
);
create unique index users_username on users (dealer_id, username) where status <> 'deleted';
create unique index users_email on users (dealer_id, email) where status <> 'deleted';
call scope_table('users');

create table sessions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  -- These three make a temporary session inside one customer.
  parent_id uuid references sessions on delete cascade,
  customer_id uuid,
  secret_hash text unique
);
create index on sessions (user_id);
create index on sessions (parent_id);

create table sign_in_failures (
  login_name text not null,
  -- '*' counts the failures from all addresses.
  address text not null,
  failures integer not null,
  expires_at timestamptz not null,
  primary key (login_name, address)
);
