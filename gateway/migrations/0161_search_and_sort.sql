-- Plain SQL, since extensions and collations differ between servers, and the results must not.

-- In lower case, and without accents, apostrophes or invisible characters. `plainText` in
-- shared-contracts does the same to what is searched for.
create function plain_text(given text) returns text language sql immutable parallel safe
return case when octet_length(given) = length(given) then translate(lower(given), E'\t\r\'`', '  ')
  else translate(
    replace(replace(replace(replace(
      lower(regexp_replace(
        normalize(translate(given, E'\t\r´', '  '), nfkd),
        '[''`‘’ʼ\u0300-\u036F\u00AD\u061C\u200B-\u200F\u202A-\u202E\u2060-\u206F\uFE00-\uFE0F\uFEFF]', '', 'g'
      )),
      'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'),
    'øłđðħıς‐‒–—―−“”。、·', 'olddhiσ------""...'
  ) end;

-- Also without spaces and punctuation. A line break, which stands between fields, stays.
create function search_key(given text) returns text language sql immutable parallel safe
return translate(plain_text(given), ' -.,:;/()+"', '');

-- Each field's key on a line, and then the same as words, each after a space. A word is a run of Latin
-- letters, a run of digits, or any other character. A trigram index finds even one character at a
-- word's start.
create function search_section(fields text) returns text language sql immutable parallel safe
return E'\n' || search_key(fields) || E'\n' || regexp_replace(
  translate(plain_text(fields), E'-.,:;/()+"\n', '           '), ' *([a-z]+|[0-9]+|[^ ])', ' \1', 'g'
);

-- A return ends the names, and a tab begins the codes. Codes have no words, or "Lobby 2" would find
-- every lobby with a 2 in its serial.
create function search_text(names text[], details text[] default '{}', codes text[] default '{}')
returns text language sql immutable parallel safe
return search_section(array_to_string(names, E'\n')) || E'\r'
  || search_section(array_to_string(details, E'\n')) || E'\t\n'
  || search_key(array_to_string(codes, E'\n')) || E'\n';

-- Compared bytewise, it puts Cam 2 before Cam 10 and Ébène among the Es. It is cut to fit an index.
create function sort_key(given text) returns text language sql immutable parallel safe
return left(regexp_replace(
  regexp_replace(btrim(regexp_replace(plain_text(given), '[-\s_.,:;/()"]+', ' ', 'g')), ' ?([0-9]+)', ' 000000000\1', 'g'),
  ' 0*([0-9]{10,})', ' \1', 'g'
), 500);

drop view scoped.devices, scoped.activity, scoped.payments;

alter table customers drop search_text,
  add search_text text generated always as (search_text(
    array[name, account_number], array[contact_name, email, city], array[phone]
  )) stored,
  add sort_name text collate "C" generated always as (sort_key(name)) stored;
alter table sites drop search_text,
  add search_text text generated always as (search_text(array[name], array[address])) stored,
  add sort_name text collate "C" generated always as (sort_key(name)) stored;
alter table contacts drop search_text,
  add search_text text generated always as (search_text(
    array[name], array[email, job_title], array[phone]
  )) stored,
  add sort_name text collate "C" generated always as (sort_key(name)) stored;

drop index customers_dealer_id_lower_id_idx, sites_dealer_id_lower_id_idx, devices_dealer_id_lower_id_idx,
  devices_by_kind, devices_servers;
drop index if exists devices_mac_search;

-- The MAC is in upper case, so that a word such as "cafe" doesn't find it.
alter table devices drop search_text,
  add search_text text generated always as (
    search_text(array[name], '{}', array[serial, model, address])
      || coalesce(upper(replace(mac, ':', '')) || E'\n', '')
  ) stored,
  add sort_name text collate "C" generated always as (sort_key(name)) stored;

alter table orders drop search_text,
  add search_text text generated always as (
    search_text(array[number, reference_number], array[note, placed_by])
  ) stored;
alter table activity drop search_text,
  add search_text text generated always as (search_text(array[author_name, target_name])) stored;
alter table payments drop search_text,
  add search_text text generated always as (
    search_text('{}', '{}', array[coalesce(charge_id, source_id)])
  ) stored;

alter table subscriptions
  add search_text text generated always as (search_text('{}', '{}', array[provider_id])) stored;
alter table past_placements
  add search_text text generated always as (search_text('{}', '{}', array[serial])) stored;

alter table deals add sort_name text collate "C" generated always as (sort_key(company)) stored;
alter table maintenance_windows add sort_name text collate "C" generated always as (sort_key(name)) stored;

call scope_view('customers');
call scope_view('sites');
call scope_view('contacts');
call scope_view('devices');
call scope_view('orders');
call scope_view('activity');
call scope_view('payments');

create index customers_by_name on customers (dealer_id, sort_name, id);
create index sites_by_name on sites (dealer_id, sort_name, id);
create index contacts_by_name on contacts (dealer_id, sort_name, id);
create index devices_by_name on devices (dealer_id, sort_name, id);
create index devices_by_head on devices (coalesce(parent_id, id)) where removed_at is null;
create index devices_heads on devices (dealer_id, sort_name, id)
  where parent_id is null or kind in ('bridge', 'nvr');
create index devices_by_kind on devices (dealer_id, kind, sort_name, id) where removed_at is null;
create index devices_servers on devices (dealer_id, sort_name, id)
  where kind in ('bridge', 'nvr') and removed_at is null;

-- PGlite has no pg_trgm, and searches without these.
do $$
declare
  trigrams text;
  target text;
begin
  select extnamespace::regnamespace || '.gin_trgm_ops' into trigrams
  from pg_extension where extname = 'pg_trgm';
  if trigrams is null then return; end if;

  foreach target in array array['customers', 'sites', 'contacts', 'devices', 'orders', 'activity', 'payments'] loop
    -- Every search reads the entries that are still pending, so there must be few.
    execute format(
      'create index %1$s_search on %1$s using gin (search_text %2$s) with (gin_pending_list_limit = 128)',
      target, trigrams
    );
  end loop;
end $$;

-- The new columns have no statistics yet, and searches are planned by them.
analyze customers, sites, contacts, devices, orders, activity, payments;
