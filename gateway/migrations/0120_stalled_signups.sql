-- The payment provider failed to open or close this sign-up's page, and the customer is told so.
alter table signups add column is_stalled boolean not null default false;
