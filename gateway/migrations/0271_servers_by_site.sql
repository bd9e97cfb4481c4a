create index devices_servers_by_site on devices (site_id)
  where kind in ('bridge', 'nvr') and removed_at is null;
