-- How each version of a remote has fared for each user. Requests write it without their scope.
create table release_reports (
  remote text not null,
  version text not null,
  user_id uuid not null references users on delete cascade,
  dealer_id uuid not null references dealers,
  mounted boolean not null,
  reported_at timestamptz not null,
  failed_at timestamptz,
  failed_in_browser uuid,
  error text,
  primary key (remote, version, user_id)
);

create table halted_stages (
  stage_id uuid primary key,
  halted_at timestamptz not null
);
