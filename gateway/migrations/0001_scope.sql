-- A signed-in request runs as portal_dealer, which can touch no table until one of the two
-- procedures below opens it. See docs/gateway.md.
do $$
begin
  if not exists (select from pg_roles where rolname = 'portal_dealer') then
    create role portal_dealer nologin;
  end if;
exception when duplicate_object or unique_violation then
  null; -- Roles span the cluster, and another of its databases got there first.
end $$;

do $$
begin
  if not (select rolsuper from pg_roles where rolname = current_user) then
    grant portal_dealer to current_user;
  end if;
exception when insufficient_privilege then
  if not pg_has_role('portal_dealer', 'member') then raise; end if;
end $$;

create function scope_dealer() returns uuid language sql stable parallel safe
return nullif(current_setting('portal.dealer_id', true), '')::uuid;

-- Null when the request may see all of the dealer's customers.
create function scope_customers() returns uuid[] language sql stable parallel safe
return nullif(current_setting('portal.customer_ids', true), '')::uuid[];

-- Opens a table to each dealer for its own rows and, given a customer column, to each technician
-- for the rows of assigned customers.
create procedure scope_table(
  target regclass,
  customer_column text default null,
  dealer_column text default 'dealer_id'
) language plpgsql as $$
declare
  visible text := format('%I = scope_dealer()', dealer_column);
begin
  if customer_column is not null then
    visible := visible || format(
      ' and ((select scope_customers()) is null or %I = any ((select scope_customers())::uuid[]))',
      customer_column
    );
  end if;
  execute format('alter table %s enable row level security', target);
  execute format('create policy scope on %s to portal_dealer using (%s)', target, visible);
  execute format('grant select, insert, update, delete on %s to portal_dealer', target);
end $$;

-- Opens a table that belongs to no dealer, for reading.
create procedure share_table(target regclass) language plpgsql as $$
begin
  execute format('grant select on %s to portal_dealer', target);
end $$;

create table installation (
  singleton boolean primary key default true check (singleton),
  mode text not null check (mode in ('demo', 'real'))
);

create table demo_steps (name text primary key);
