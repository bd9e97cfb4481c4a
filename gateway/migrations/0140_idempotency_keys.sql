-- Closed to dealers' requests. The id is a keyed hash of the caller and their key.
create table idempotency_keys (
  id text primary key,
  request_hash text not null,
  customer_ids uuid[],
  encrypted_reply text,
  expires_at timestamptz not null
);
create index on idempotency_keys (expires_at);
