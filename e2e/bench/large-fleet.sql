-- Adds the customers numbered from :first up to :end to the demo's main dealer. Each has 5 sites, and
-- each site a bridge, 40 cameras and a year's history in proportion.
set synchronous_commit = off;
set work_mem = '256MB';
set maintenance_work_mem = '512MB';
set jit = off;

create function pg_temp.id(kind text, number int) returns uuid language sql immutable
  return md5(kind || ' ' || number)::uuid;
create function pg_temp.pick(words text, number int) returns text language sql immutable
  return split_part(words, ',', number % cardinality(string_to_array(words, ',')) + 1);
create function pg_temp.person(number int) returns text language sql immutable
  return pg_temp.pick('Ada,Ben,Cleo,Dev,Elif,Finn,Gita,Hugo', number) || ' '
    || pg_temp.pick('Moreno,Novak,Okafor,Petrov,Quinn', number);
create function pg_temp.mac(serial text) returns text language sql immutable
  return upper(('02a4' || left(md5(serial), 8))::macaddr::text);

select id as dealer from dealers where tpp_number = 'TP1234567' \gset
select id as admin from users where dealer_id = :'dealer' and username = 'admin' \gset
select id as technician from users where dealer_id = :'dealer' and username = 'tech' \gset
select id as plan from plans where is_default \gset
select version as firmware from firmware_releases where kind = 'bridge' \gset

create temp table account as
  select n, pg_temp.id('customer', n) as customer_id,
    pg_temp.pick('Amber,Basalt,Cobalt,Dune,Ember,Fjord,Garnet,Heath,Indigo,Jasper,Kiln,Larch,Mesa,Nickel,Onyx,Prairie,Quartz,Russet,Slate,Tundra,Umber,Vale,Wheat,Yarrow,Zinc', n)
    || ' ' || pg_temp.pick('Bakery,Clinic,Dairy,Freight,Garage,Hotel,Kennels,Library,Motors,Nursery,Optics,Pharmacy,Quarry,Realty,Storage,Textiles,Utilities,Vineyard,Welding,Yachts', n / 25) as name
  from generate_series(:first, :end - 1) n;
-- One site in a hundred is down.
create temp table site as
  select s, n, customer_id, name, pg_temp.id('site', s) as site_id,
    pg_temp.id('bridge', s) as bridge_id, s % 100 = 99 as is_down
  from account, generate_series(n * 5, n * 5 + 4) s;
-- Elsewhere, one camera in two hundred is.
create temp table camera as
  select site.*, c, s * 40 + c as number, pg_temp.id('camera', s * 40 + c) as camera_id,
    format('CAM-%s-%s', lpad(s::text, 4, '0'), lpad(c::text, 2, '0')) as serial,
    pg_temp.pick('Lobby,Loading dock,Stairwell,Checkout,Parking,Roof,Hallway,Elevator,Gate,Stockroom,Reception,Kitchen,Workshop,Fence,Cafeteria,Server room,Entrance,Driveway,Office,Courtyard,Basement,Patio,Aisle', s * 7 + c)
      || ' ' || c + 1 as camera_name,
    not is_down and c = 39 and s % 5 = 2 as has_failed
  from site, generate_series(0, 39) c;
analyze account, site, camera;

insert into customers (id, dealer_id, name, contact_name, email, city, stage, access, created_at)
  select customer_id, :'dealer', name, pg_temp.person(n), n || '@bench.example', 'Springfield', 'complete',
    case when n % 50 = 49 then 'restricted' else 'health' end, now() - n * interval '2 days'
  from account;
insert into contacts (dealer_id, customer_id, name, email)
  select :'dealer', customer_id, pg_temp.person(s), 'contact' || s || '@bench.example' from site;
insert into users (id, dealer_id, username, email, role, status, first_name, last_name, timezone, created_at)
  select pg_temp.id('user', n / 10), :'dealer', 'bench' || n, 'user' || n || '@bench.example',
    'dealer_technician', 'active', 'Bench', pg_temp.person(n / 10), 'UTC', now()
  from account where n % 10 = 0;
insert into technician_customers
  select :'dealer'::uuid, pg_temp.id('user', n / 10), customer_id from account
  union all select :'dealer', :'technician', customer_id from account where n % 10 = 0;
insert into sites (id, dealer_id, customer_id, name, address, timezone, created_at)
  select site_id, :'dealer', customer_id, pg_temp.pick('Depot,Branch,Plant,Outlet,Campus', s) || ' ' || s,
    100 + s || ' ' || pg_temp.pick('Oak,Elm,Ash,Fir,Bay,Hill,Lake', s) || ' Street', 'UTC', now()
  from site;
insert into maintenance_windows (dealer_id, customer_id, site_id, name, repeat, first_day, start_time, duration_minutes)
  select :'dealer', customer_id, site_id, 'Rewiring ' || s, 'once', current_date + 2 + s % 90, '01:00', 60
  from site where s % 10 = 5;
insert into fleet_samples
  select :'dealer', customer_id, current_date - day, 96, 96 * 205, 96 * 202
  from generate_series(1, 30) day, account;

insert into devices (id, dealer_id, customer_id, site_id, parent_id, kind, name, serial, mac, model,
    firmware, token_hash, online, online_changed_at, last_seen_at, created_at)
  select id, :'dealer', customer_id, site_id, parent_id, kind, name, serial, pg_temp.mac(serial), model,
    firmware, token_hash, online, now() - interval '1 hour', now(), now()
  from (
    select s, bridge_id as id, customer_id, site_id, null::uuid as parent_id, 'bridge' as kind,
      'Bridge ' || s as name, 'BRG-' || s as serial, 'KB-400' as model,
      case when s % 7 = 0 then '3.1.0' else :'firmware' end as firmware,
      encode(sha256(('bench-' || s)::bytea), 'hex') as token_hash, not is_down as online
    from site
    union all
    select s, camera_id, customer_id, site_id, bridge_id, 'camera', camera_name, serial,
      pg_temp.pick('KD-210,KT-330,KP-520', c), '2.4.1', null, not (is_down or has_failed)
    from camera
  ) device order by s, kind;

insert into orders (id, dealer_id, number, idempotency_key, request_hash, state, items, total,
    reference_number, note, user_id, placed_by, lang, provider, is_test, created_at, paid_at)
  select pg_temp.id('order', s), :'dealer', 'B-' || 500000 + s, 'bench ' || s, '', 'completed',
    (select items from orders limit 1), 100000 + s * 37 % 9000, 'PO-' || s, '', :'admin', pg_temp.person(s),
    'en-US', 'sandbox', true, now() - s % 1000 * interval '1 day', now()
  from site;

-- Of 100 sites, 3 never had licenses and 1 is on trial. The others' terms end evenly from 30 days ago
-- to two years ahead. A quarter of them have an earlier term too, and a tenth a second type.
create temp table term as
  select camera_id, s, sku, current_date - 30 + s * 37 % 760 - shift as ends_on
  from camera join (values ('core_ai', 0, 1), ('core_ai', 365, 4), ('cloud_archive', 0, 10)) held (type, shift, every)
    on s % every = 0
  join lateral (select sku from products where type = held.type order by years, sku limit 1) product on true
  where s % 100 not between 50 and 53;
insert into licenses (dealer_id, product_id, order_id, acquired_at, device_id, assigned_at, starts_on,
    ends_on, expires_at, reminded_days)
  select :'dealer', products.id, pg_temp.id('order', s), least(ends_on - 365, current_date), camera_id,
    least(ends_on - 365, current_date), ends_on - 365, ends_on, ends_on + 1, 7
  from term join products using (sku) order by s;
insert into licenses (dealer_id, product_id, order_id, acquired_at)
  select :'dealer', products.id, pg_temp.id('order', s), now() - s % 60 * interval '1 day'
  from site, products where s % 5 = 0;
insert into trials (dealer_id, device_id, serial, started_at, ends_on, expires_at, reminded_at)
  select :'dealer', camera_id, serial, ends_on - 29, ends_on, ends_on + 1, now()
  from camera, lateral (select current_date + case when s % 100 = 50 then 10 else -800 end as ends_on) trial
  where s % 100 in (50, 60);
insert into license_keys (key_hash, ending, product_id, quantity, dealer_id, redeemed_by, redeemed_at)
  select md5('key ' || n), lpad(n::text, 4, '0'), (select id from products limit 1), 10 + n % 40, :'dealer',
    pg_temp.person(n), now() - n * interval '1 day'
  from account;
insert into license_requests (dealer_id, customer_id, site_id, product_id, quantity, note, requested_by, state, created_at)
  select :'dealer', customer_id, site_id, (select id from products limit 1), 1 + s % 40, '', pg_temp.person(s),
    case when s % 50 = 0 then 'valid' else 'completed' end, now() - s * interval '8 hours'
  from site where s % 2 = 0;
insert into deals (dealer_id, user_id, registered_by, state, company, company_key, contact_name, email,
    cameras, expected_close, note, is_duplicate, created_at)
  select :'dealer', :'admin', pg_temp.person(n), 'won', name, lower(name), pg_temp.person(n + 1),
    n || '@bench.example', 200, current_date - n, '', false, now() - n * interval '2 days'
  from account;

-- Every customer has paid each month for two years.
insert into promotion_codes (id, dealer_id, code, percent_off, duration, created_at)
  select pg_temp.id('code', n / 5), :'dealer', 'BENCH' || n, 10, 'once', now() - n * interval '1 day'
  from account where n % 5 = 0;
insert into subscriptions (id, dealer_id, customer_id, plan_id, provider_id, status, price, cameras,
    next_cameras, started_at, period_end, created_at)
  select pg_temp.id('subscription', n), :'dealer', customer_id, :'plan', 'sub_' || left(md5('sub' || n), 16),
    'active', 1499, 20 + n % 180, 20 + n % 180, now() - interval '2 years', now() + interval '20 days',
    now() - interval '2 years' - n * interval '1 hour'
  from account;
insert into payments (dealer_id, customer_id, subscription_id, code_id, status, source_id, charge_id, cameras,
    platform_rate_bps, gross, discount, refunded, charged, platform, dealer_net, month, posted_at)
  select :'dealer', customer_id, pg_temp.id('subscription', n),
    case when ago = 23 then pg_temp.id('code', n / 5) end, 'paid', format('in_%s_%s', n, ago),
    'ch_' || left(md5(n || ' ' || ago), 16), cameras, 3000, cameras * 1499, 0, 0, cameras * 1499,
    cameras * 450, cameras * 1049, to_char(posted_at, 'YYYY-MM'), posted_at
  from account, generate_series(0, 23) ago,
    lateral (select 20 + n % 180 as cameras, now() - ago * interval '1 month' - n * interval '1 hour' as posted_at) invoice
  order by posted_at;

-- The long histories load with their foreign keys unchecked, and are indexed afterwards.
set session_replication_role = replica;
create temp table history_index as
  select indexname, indexdef from pg_indexes
  where schemaname = 'public' and tablename in ('alerts', 'activity', 'device_events')
    and indexname not like '%pkey';
select 'drop index ' || indexname from history_index \gexec

-- Ten for each camera, one of them its bridge's, spread over a year in the order of their time. Some
-- have an eleventh, so that a million are left to see without the restricted customers'.
insert into alerts (dealer_id, customer_id, site_id, device_id, type, opened_at, resolved_at, assignee_id)
  select :'dealer', customer_id, site_id, case when round = 0 then bridge_id else camera_id end,
    case when round = 0 then 'box_offline' when round < 7 then 'ipc_offline' else 'video_loss_started' end,
    opened_at, opened_at + interval '20 minutes',
    case when number % 20 = 0 then :'admin'::uuid when number % 4 = 0 then pg_temp.id('user', n / 10) end
  from camera, generate_series(0, case when c < 9 then 10 else 9 end) round,
    lateral (select now() - interval '2 hours' - abs(hashint4(number * 11 + round)::bigint) % 31536000 * interval '1 second' as opened_at) moment
  order by opened_at;
insert into alerts (dealer_id, customer_id, site_id, device_id, type, opened_at, down_since, announced_at,
    escalated_at, acknowledged_at)
  select :'dealer', customer_id, site_id, case when is_down then bridge_id else camera_id end,
    case when is_down then 'box_offline' else 'ipc_offline' end, now() - interval '1 hour' + s * interval '1 second',
    now() - interval '1 hour', now(), now(), case when s % 2 = 0 then now() end
  from camera where (has_failed or is_down and c = 0) and n % 50 <> 49;

insert into activity (dealer_id, customer_id, at, author_kind, author_id, author_name, action, target_id, target_name)
  select :'dealer', customer_id, at, 'user', pg_temp.id('user', n / 10), pg_temp.person(n / 10),
    pg_temp.pick('device.added,device.changed,alert.acknowledged,alert.noted,license.assigned', number + round),
    camera_id, camera_name
  from camera, generate_series(0, 1) round,
    lateral (select now() - abs(hashint4(number * 2 + round)::bigint) % 31536000 * interval '1 second' as at) moment
  order by at;
insert into device_events (dealer_id, customer_id, device_id, at, type)
  select :'dealer', customer_id, camera_id, at, pg_temp.pick('offline,online', round)
  from camera, generate_series(0, 1) round,
    lateral (select now() - abs(hashint4(number)::bigint) % 31536000 * interval '1 second' - (1 - round) * interval '20 minutes' as at) moment
  order by at;

select indexdef from history_index \gexec
-- The alerts above are already what the engine would conclude.
delete from health_reviews where reporter_id is not null;
-- Each license above rewrote its camera's row, with no vacuum in between.
vacuum full camera_coverage;
vacuum analyze;
checkpoint;
