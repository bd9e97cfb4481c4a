import { NOT_RECORDING_MINUTES } from '@portal/shared-contracts/alerts';
import { sql } from 'drizzle-orm';
import { devices } from '../devices/tables';

/** Of a row of `devices`: a recorder that reports, and has long written nothing. */
export const isNotRecording = sql`(${devices.kind} = 'nvr' and ${devices.online}
  and ${devices.lastSeenAt} - ${devices.lastWriteAt} >= make_interval(mins => ${NOT_RECORDING_MINUTES}))`;
