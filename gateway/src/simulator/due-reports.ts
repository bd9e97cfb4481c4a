import { SECOND_MS } from '@portal/shared-contracts/rules';
import { eq, sql } from 'drizzle-orm';
import { isReportedBy } from '../modules/fleet/device-api/reporter';
import { devices } from '../modules/fleet/devices/tables';
import type { Db } from '../platform/database/database';
import type { Context } from '../platform/http/context';
import { simulatedDevices } from './tables';

export const TICK_MS = 2 * SECOND_MS;
const REPORTS_PER_TICK = 20;

export interface DueReport {
  id: string;
  sequence: number;
}

/**
 * Picks the units that report now: those with a heartbeat due, a change or a command.
 * Claiming one is a single statement, so two replicas never send the same report.
 */
export async function claimDueReports({
  db,
  now,
  config,
}: Omit<Context, 'jobs'>): Promise<DueReport[]> {
  const ago = (ms: number) => sql`${new Date(now.getTime() - ms).toISOString()}::timestamptz`;
  const { rows } = await db.execute<{ id: string; sequence: string }>(sql`
    with eager as (
      select coalesce(parent_id, id) as id from devices
      left join simulated_devices on device_id = id
      where removed_at is null and online = (fault is not distinct from 'offline')
      union
      select coalesce(parent_id, devices.id) from device_commands
      join devices on devices.id = device_id
      where finished_at is null and online
        -- Settings can wait for access indefinitely, and an ordinary heartbeat then collects them.
        and (type <> 'configure'
          or device_commands.created_at > ${ago(config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS)})
      union
      select agent_id from camera_sources where state = 'connecting'
    )
    insert into simulated_devices as unit (device_id, sequence, reported_at)
    select id, heartbeat_sequence + 1, ${ago(0)} from devices
    left join simulated_devices on device_id = id
    where token_hash is not null and fault is distinct from 'offline'
      -- An agent that was paired is a real one.
      and (not is_agent or device_id is not null)
      -- A higher sequence means that somebody else is using the token, and the unit is theirs.
      and heartbeat_sequence <= coalesce(sequence, 0)
      and (reported_at is null or id in (select id from eager)
        or reported_at <= ${ago(config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS)})
    order by online desc, reported_at nulls first
    limit ${REPORTS_PER_TICK}
    on conflict (device_id) do update
      set sequence = excluded.sequence, reported_at = excluded.reported_at
      where unit.reported_at is null or unit.reported_at <= ${ago(TICK_MS)}
    returning device_id as id, sequence::text`);
  return rows.map(({ id, sequence }) => ({ id, sequence: Number(sequence) }));
}

/** A unit that has never reported is a replacement, without the fault of the one before. */
export async function forgetReplacedUnits(db: Db): Promise<void> {
  await db.execute(sql`
    update simulated_devices set fault = null from devices
    where id = device_id and fault is not null and last_seen_at is null`);
}

/** The unit, and what is cabled to it. */
export const unitsOf = (db: Db, id: string) =>
  db
    .select({
      id: devices.id,
      kind: devices.kind,
      serial: devices.serial,
      firmware: devices.firmware,
      storageCondition: devices.storageCondition,
      lastWriteAt: devices.lastWriteAt,
      isAgent: devices.isAgent,
      sourceId: devices.sourceId,
      picture: devices.picture,
      tokenGeneration: devices.tokenGeneration,
      fault: simulatedDevices.fault,
    })
    .from(devices)
    .leftJoin(simulatedDevices, eq(simulatedDevices.deviceId, devices.id))
    .where(isReportedBy({ id }));
