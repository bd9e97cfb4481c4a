-- Where a device was, and which unit it was, until it was moved or replaced.
create table past_placements (
  position bigint generated always as identity primary key,
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers,
  device_id uuid not null references devices on delete cascade,
  site_id uuid not null references sites,
  parent_id uuid,
  serial text not null,
  model text,
  ended_at timestamptz not null
);
create index on past_placements (device_id, ended_at);
create index on past_placements (customer_id);
call scope_table('past_placements', 'customer_id');

-- Earlier moves and replacements are known only from the devices' events. A move's event names the
-- new site, and a replacement's both serials.
with changes as (
  select *, lag(at) over (partition by device_id order by at, position) as previous_at
  from device_events where type in ('moved', 'replaced')
), located as (
  select changes.*, coalesce(
    (select alerts.site_id from outages join alerts on alerts.id = outages.alert_id
      where outages.device_id = changes.device_id
        and coalesce(alerts.announced_at, alerts.opened_at)
          between coalesce(changes.previous_at, '-infinity') and changes.at
      order by alerts.opened_at desc limit 1),
    (select sites.id from sites, lateral (
        select detail from changes earlier
        where earlier.device_id = changes.device_id and earlier.type = 'moved'
          and earlier.position < changes.position
        order by earlier.position desc limit 1
      ) arrival
      where sites.customer_id = changes.customer_id
        and starts_with(arrival.detail || ' · ', sites.name || ' · ')
      order by length(sites.name) desc limit 1)
  ) as site_id
  from changes
)
insert into past_placements (dealer_id, customer_id, device_id, site_id, parent_id, serial, model, ended_at)
select devices.dealer_id, devices.customer_id, devices.id,
  -- Time at a site that left no trace goes to the next one that did.
  coalesce(
    (select later.site_id from located later
      where later.device_id = devices.id and later.position >= located.position
        and later.site_id is not null
      order by later.position limit 1),
    devices.site_id
  ),
  devices.parent_id,
  coalesce(replacement.old_serial, devices.serial),
  case when replacement.old_serial is null then devices.model end,
  located.at
from located
join devices on devices.id = located.device_id
left join lateral (
  select split_part(detail, ' → ', 1) as old_serial from changes later
  where later.device_id = devices.id and later.type = 'replaced' and later.position >= located.position
  order by later.position limit 1
) replacement on true
order by located.position;

-- A schedule excuses no time before it was saved. Null stands for its first day.
alter table maintenance_windows add planned_at timestamptz;
update maintenance_windows set planned_at = saved.at
from (
  select target_id::text, max(at) as at from activity
  where action in ('maintenance.planned', 'maintenance.changed') group by 1
) saved
where saved.target_id = maintenance_windows.id::text;

-- A schedule that was changed or deleted still excuses the time that it covered until then.
create table past_maintenance_schedules (
  id uuid primary key default gen_random_uuid(),
  dealer_id uuid not null references dealers,
  customer_id uuid not null references customers on delete cascade,
  site_id uuid not null references sites on delete cascade,
  schedule jsonb not null,
  timezone text not null,
  planned_at timestamptz,
  ended_at timestamptz not null
);
create index on past_maintenance_schedules (customer_id);
call scope_table('past_maintenance_schedules', 'customer_id');
