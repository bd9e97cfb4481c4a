create index alert_events_by_time on alert_events (dealer_id, at);
create index on mailed_links (expires_at);
