alter table dealers
  add requires_second_factor boolean not null default false,
  add idle_minutes integer;

alter table sessions
  add method text not null default 'password',
  add address text not null default '',
  add browser text not null default '',
  add last_used_at timestamptz not null default now(),
  add proved_at timestamptz;

alter table activity add address text;
call scope_view('activity');

-- The owner is a user, or a staff member, who has no dealer.
create table second_factors (
  id uuid primary key default gen_random_uuid(),
  owner_id uuid not null,
  dealer_id uuid references dealers,
  kind text not null,
  name text not null,
  sealed_secret text,
  credential_id text unique,
  public_key text,
  -- An authenticator's last used time step, or a passkey's count of signatures.
  counter bigint not null,
  created_at timestamptz not null,
  last_used_at timestamptz
);
create index on second_factors (owner_id);
create unique index one_authenticator on second_factors (owner_id) where kind = 'authenticator';
call scope_table('second_factors');

create table recovery_codes (
  owner_id uuid not null,
  dealer_id uuid references dealers,
  code_hash text not null,
  primary key (owner_id, code_hash)
);
call scope_table('recovery_codes');

create table company_providers (
  dealer_id uuid primary key references dealers,
  issuer text not null,
  client_id text not null,
  sealed_secret text not null,
  saved_at timestamptz not null,
  tested_at timestamptz,
  is_required boolean not null default false
);
call scope_table('company_providers');

create table company_accounts (
  user_id uuid primary key references users,
  dealer_id uuid not null references company_providers on delete cascade,
  subject text not null,
  unique (dealer_id, subject)
);
call scope_table('company_accounts');

-- These three are closed to dealers' requests.
create table passkey_challenges (
  challenge text primary key,
  expires_at timestamptz not null
);

create table pending_sign_ins (
  token_hash text primary key,
  user_id uuid not null references users,
  staff_id uuid references staff on delete cascade,
  method text not null,
  expires_at timestamptz not null
);

create table known_browsers (
  user_id uuid not null references users,
  mark_hash text not null,
  expires_at timestamptz not null,
  primary key (user_id, mark_hash)
);
