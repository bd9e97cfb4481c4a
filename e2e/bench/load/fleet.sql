-- Adds :bridges bridges of :cameras cameras each, without any history. They are spread over :dealers
-- dealers, the first of which is the demo's main dealer. One more belongs to the demo's other dealer.
set synchronous_commit = off;
set maintenance_work_mem = '512MB';
set jit = off;

create function pg_temp.id(kind text, number int) returns uuid language sql immutable
  return md5(kind || ' ' || number)::uuid;

select id as main, feature_flags as flags from dealers where tpp_number = 'TP1234567' \gset
select id as other from dealers where tpp_number = 'TP7654321' \gset

-- Nobody plays the demo's own devices, which must not go offline for it.
update devices set last_seen_at = now() + interval '1 day' where online and parent_id is null and kind <> 'nvr';
update devices set last_seen_at = now() + interval '1 day', last_write_at = now() + interval '1 day'
  where online and kind = 'nvr';

insert into dealers (id, tpp_number, name, feature_flags, created_at)
  select pg_temp.id('dealer', d), 'TP' || 2000000 + d, 'Dealer ' || d, :'flags', now()
  from generate_series(1, :dealers - 1) d;
insert into users (dealer_id, username, email, role, status, first_name, last_name, timezone, created_at)
  select pg_temp.id('dealer', d), 'admin', d || '@dealer.example', 'dealer_admin', 'active', 'Bench', 'Admin', 'UTC', now()
  from generate_series(1, :dealers - 1) d;

-- A customer has five sites.
create temp table site as
  select s, pg_temp.id('site', s) as site_id, pg_temp.id('bridge', s) as bridge_id, n,
    pg_temp.id('customer', n) as customer_id,
    case when s < 0 then :'other' when s % :dealers = 0 then :'main'
      else pg_temp.id('dealer', s % :dealers) end as dealer_id
  from generate_series(-1, :bridges - 1) s,
    lateral (select case when s < 0 then s else s / :dealers / 5 * :dealers + s % :dealers end as n) customer;

insert into customers (id, dealer_id, name, contact_name, email, stage, access, created_at)
  select distinct customer_id, dealer_id, 'Customer ' || n, 'Contact', n || '@bench.example', 'complete', 'full', now()
  from site;
insert into sites (id, dealer_id, customer_id, name, timezone, created_at)
  select site_id, dealer_id, customer_id, 'Site ' || s, 'UTC', now() from site;

-- The devices load with their foreign keys unchecked, and are indexed afterwards.
set session_replication_role = replica;
alter table devices enable always trigger device_tallies_on_insert,
  enable always trigger offline_devices_on_insert;
create temp table device_index as
  select indexname, indexdef from pg_indexes
  where schemaname = 'public' and tablename = 'devices' and indexname not like '%pkey';
select 'drop index ' || indexname from device_index \gexec

insert into devices (id, dealer_id, customer_id, site_id, parent_id, kind, name, serial, mac, firmware,
    token_hash, online, online_changed_at, last_seen_at, created_at)
  select case when c < 0 then bridge_id else gen_random_uuid() end, dealer_id, customer_id, site_id,
    case when c >= 0 then bridge_id end, case when c < 0 then 'bridge' else 'camera' end,
    case when c < 0 then 'Bridge ' || s else 'Camera ' || c end, serial,
    upper(('02a4' || left(md5(serial), 8))::macaddr::text), '2.4.1',
    case when c < 0 then encode(sha256(('bench-' || s)::bytea), 'hex') end,
    :online, now() - interval '1 hour', case when :online then now() else now() - interval '1 hour' end, now()
  from site, generate_series(-1, :cameras - 1) c,
    lateral (select case when c < 0 then 'BRG-' || s else format('CAM-%s-%s', s, c) end as serial) unit
  order by s, c;

select indexdef from device_index \gexec
alter table devices enable trigger device_tallies_on_insert, enable trigger offline_devices_on_insert;
insert into health_reviews (dealer_id, reporter_id) select dealer_id, bridge_id from site where not :online;
vacuum analyze;
checkpoint;
