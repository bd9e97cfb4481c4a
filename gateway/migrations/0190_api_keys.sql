-- A revoked key keeps its row, so that an admin can still see what it was and when it was last used.
create table api_keys (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  creator_id uuid not null references users,
  name text not null,
  access text not null,
  secret_hash text not null unique,
  ending text not null,
  -- Null for every customer.
  customer_ids jsonb,
  created_at timestamptz not null,
  expires_at timestamptz,
  last_used_at timestamptz,
  revoked_at timestamptz
);
create index on api_keys (dealer_id);
call scope_table('api_keys');
