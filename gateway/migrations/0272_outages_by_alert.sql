-- A bridge's alert has an outage for each of its cameras, and checking these keys was most of their
-- cost. Outages are only ever written from their alert's row, and still go with it. Devices are only
-- deleted with their customer, whose alerts go first.
alter table outages
  drop constraint outages_alert_id_fkey, drop constraint outages_device_id_fkey;

create function delete_outages() returns trigger
language plpgsql security definer set search_path from current as $$
begin
  delete from outages where alert_id in (select id from removed);
  return null;
end $$;
create trigger delete_outages after delete on alerts referencing old table as removed
  for each statement execute function delete_outages();
