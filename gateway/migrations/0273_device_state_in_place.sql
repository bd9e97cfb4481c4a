-- A device that goes offline or comes back now changes no indexed column, and finds room on its own
-- page. So PostgreSQL writes no index entries for it, which would be most of what an outage logs.
alter table devices set (fillfactor = 50);

drop index devices_customer_id_kind_online_idx, devices_reporting, devices_offline;
create index devices_by_customer on devices (customer_id, kind);
create index devices_reporting on devices (dealer_id) where parent_id is null;

call keep_tally(
  'offline_devices', 'devices', 'id, dealer_id, customer_id, last_seen_at is not null as has_reported',
  lookup => 'id', condition => 'not online and removed_at is null'
);
create index on offline_devices (dealer_id);
call scope_table('offline_devices', 'customer_id');
revoke insert, update, delete on offline_devices from portal_dealer;

analyze offline_devices;
