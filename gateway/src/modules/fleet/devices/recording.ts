import { NOT_RECORDING_MINUTES } from '@portal/shared-contracts/alerts';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';

// Both go in a query over `devices`.

/** Measured to the last heartbeat, so that a gateway's own absence adds nothing. */
export const hasStoppedWriting: SQL<boolean> = sql`(devices.kind = 'nvr' and devices.last_write_at is not null
  and devices.last_seen_at - devices.last_write_at >= make_interval(mins => ${NOT_RECORDING_MINUTES}))`;

/** A recorder that could record and doesn't. Without a working disk or any camera, its fault is another. */
export const isNotRecording: SQL<boolean> = sql`(${hasStoppedWriting} and devices.online
  and devices.storage_failed_at is null
  and exists (select from devices camera where camera.parent_id = devices.id
    and camera.online and camera.kind in ('camera', 'encoder')))`;
