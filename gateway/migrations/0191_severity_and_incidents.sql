alter table customers add priority text not null default 'normal';

-- An enum, so that severities sort from the least to the worst.
create type alert_severity as enum ('minor', 'major', 'critical');

-- Many of a dealer's sites that failed together. (`incidents` are the platform's own.)
create table alert_incidents (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  opened_at timestamptz not null,
  grew_at timestamptz not null,
  -- Set once someone has acknowledged all of it. Alerts that join later are acknowledged in their name.
  acknowledged_by text
);
create index on alert_incidents (dealer_id, grew_at);
call scope_table('alert_incidents');

alter table alerts
  add severity alert_severity not null default 'major',
  -- Whether more than half of the site's devices were out when the alert opened.
  add is_site_down boolean not null default false,
  add incident_id uuid references alert_incidents;

update alerts set severity = 'minor'
where type in ('iot_device_offline', 'password_refused', 'picture_blurred', 'picture_moved')
  or type = 'storage_fault' and device_id not in (select id from devices where kind = 'nvr');

-- Earlier releases didn't note what else was out, so each alert is judged by its own devices.
update alerts set severity = 'critical', is_site_down = true
from (select site_id, count(*) as size from devices where removed_at is null group by site_id) site
where site.site_id = alerts.site_id and affected_devices * 2 > site.size
  and type in ('box_offline', 'ipc_offline', 'video_loss_started', 'not_recording');

create index alerts_open_by_site on alerts (site_id) include (severity, opened_at, dealer_id, customer_id)
  where resolved_at is null;
create index alerts_lately_announced on alerts (dealer_id, announced_at)
  where resolved_at is null and incident_id is null;
create index alerts_by_incident on alerts (incident_id, resolved_at) where incident_id is not null;
-- One for each value, because under row security a comparison of enums can't be an index's condition.
create index alerts_critical on alerts (dealer_id, opened_at, id) include (customer_id)
  where severity = 'critical';
create index alerts_major on alerts (dealer_id, opened_at, id) include (customer_id)
  where severity = 'major';
create index alerts_minor on alerts (dealer_id, opened_at, id) include (customer_id)
  where severity = 'minor';
