alter table dealers add logo_key text, add referral text;

-- A file that a dealer has uploaded. One that isn't its logo a day later is removed.
create table uploads (
  key text primary key,
  dealer_id uuid not null references dealers,
  created_at timestamptz not null
);
call scope_table('uploads');

create table hint_records (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  user_id uuid not null references users,
  product text not null,
  client text not null,
  hint_key text not null,
  allow boolean not null,
  unique (user_id, hint_key)
);
call scope_table('hint_records');

-- The language of a user's mail until they pick one: that of their invitation.
alter table users add mail_lang text not null default 'en-US';
create index on users (email);
create index on activity (author_id, at, id);

create table master_keys (
  id uuid primary key default gen_random_uuid(),
  key_hash text not null unique,
  ends_with text not null,
  note text,
  used_by uuid unique references dealers,
  created_at timestamptz not null
);

-- Someone who has applied and not yet followed the activation link.
create table applications (
  id uuid primary key default gen_random_uuid(),
  master_key_id uuid not null references master_keys on delete cascade,
  email text not null,
  password_hash text not null,
  business_name text not null,
  first_name text not null,
  last_name text not null,
  lang text not null,
  timezone text not null,
  referral text,
  created_at timestamptz not null
);
create index on applications (email);

create table staff (
  id uuid primary key default gen_random_uuid(),
  organization text not null,
  username text not null,
  name text not null,
  password_hash text not null,
  created_at timestamptz not null,
  unique (organization, username)
);
-- Makes a support session, which sees what the admin in user_id sees and changes nothing.
alter table sessions add staff_id uuid references staff on delete cascade;

create table saml_sites (
  name text primary key,
  entity_id text not null unique,
  reply_urls jsonb not null
);
call share_table('saml_sites');

create table incidents (
  id uuid primary key default gen_random_uuid(),
  title jsonb not null,
  impact text not null,
  components jsonb not null,
  updates jsonb not null,
  started_at timestamptz not null,
  resolved_at timestamptz
);
