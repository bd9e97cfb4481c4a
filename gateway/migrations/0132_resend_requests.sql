-- The past hour's requests to resend an activation mail, whether or not the address is known.
create table resend_requests (
  email_hash text not null,
  expires_at timestamptz not null
);
create index on resend_requests (email_hash);
