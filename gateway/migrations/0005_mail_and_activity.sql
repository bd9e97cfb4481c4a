create table outbox (
  id uuid primary key,
  recipient text not null,
  subject text not null,
  html text not null,
  text text not null,
  created_at timestamptz not null,
  position bigint generated always as identity
);

create table mailed_links (
  token_hash text primary key,
  purpose text not null,
  subject_id uuid not null,
  expires_at timestamptz not null,
  used_at timestamptz
);
create index on mailed_links (subject_id, purpose);

-- Names are copied and nothing is a foreign key, so that history outlives what it is about.
create table activity (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid,
  at timestamptz not null,
  author_kind text not null,
  author_id uuid,
  author_name text not null,
  action text not null,
  target_id uuid,
  target_name text not null
);
create index on activity (dealer_id, at, id);
create index on activity (customer_id, at, id);
call scope_table('activity', 'customer_id');
revoke insert, update, delete on activity from portal_dealer;
