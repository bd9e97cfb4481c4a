import { sql } from 'drizzle-orm';
import { pruneHistory } from '../../../platform';
import { deviceEvents } from './tables';

export const pruneDeviceEvents = pruneHistory({
  name: 'prune-device-events',
  table: deviceEvents,
  at: deviceEvents.at,
  days: (config) => config.DEVICE_EVENT_RETENTION_DAYS,
  // Uptime counts from a device's first `online`, so that one stays.
  isDispensable: () => sql`(device_events.type <> 'online' or exists (
    select from device_events earlier where earlier.device_id = device_events.device_id
      and earlier.type = 'online' and earlier.at < device_events.at))`,
});
