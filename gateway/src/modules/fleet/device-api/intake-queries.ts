import type { Heartbeat } from '@portal/shared-contracts/devices';
import { and, isNull, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import type { Db } from '../../../platform';
import { devices } from '../devices/tables';
import { COMPARED_COLUMNS } from './heartbeat';
import type { Connected } from './heartbeat';

// Each of these serves many devices in one statement, and none waits for a lock. A row's `xmin` is
// its version: it changes with every write to the row, whoever makes it.

export async function readReporters(db: Db, tokenHashes: string[]) {
  const rows = await db
    .select({
      ...COMPARED_COLUMNS,
      tokenHash: devices.tokenHash,
      dealerId: devices.dealerId,
      isAgent: devices.isAgent,
      heartbeatSequence: devices.heartbeatSequence,
      version: sql<string>`devices.xmin::text`,
      connectedVersion: sql<string>`(select concat(count(*), ' ', sum(connected.xmin::text::bigint))
        from devices connected where connected.parent_id = devices.id)`,
      hasCommands: sql<boolean>`exists (select from device_commands command
        join devices target on target.id = command.device_id
        where command.customer_id = devices.customer_id and command.finished_at is null
          and devices.id in (target.id, target.parent_id))`,
      // `offset 0` keeps the planner from reading the whole table, which is nearly always empty.
      hasDeferred: sql<boolean>`exists (select from deferred_heartbeats deferred
        where deferred.device_id = devices.id offset 0)`,
    })
    .from(devices)
    .where(sql`${devices.tokenHash} = any (${sql.param(tokenHashes)}::text[])`);
  const byHash = new Map(rows.map((row) => [row.tokenHash, row]));
  return tokenHashes.map((hash) => byHash.get(hash));
}

export type Reporter = NonNullable<Awaited<ReturnType<typeof readReporters>>[number]>;

export async function readConnected(db: Db, reporterIds: string[]): Promise<Connected[][]> {
  const rows = await db
    .select({ ...COMPARED_COLUMNS, parentId: devices.parentId })
    .from(devices)
    .where(and(isOneOf(devices.parentId, reporterIds), isNull(devices.removedAt)));
  const byParent = new Map<string | null, Connected[]>(reporterIds.map((id) => [id, []]));
  for (const row of rows) byParent.get(row.parentId)?.push(row);
  return reporterIds.map((id) => byParent.get(id) ?? []);
}

interface Accepted {
  id: string;
  version: string;
  sequence: number;
  at: Date;
  lastWriteAt?: Date;
  heartbeat?: Heartbeat;
}

/** The heartbeats whose device is as it was read, with their places in the list. Those are locked. */
const unchanged = (accepted: Accepted[]): SQL => sql`(
  select given.* from json_to_recordset(${JSON.stringify(accepted.map((each, place) => ({ ...each, place })))}::text::json)
    as given (place int, id uuid, version text, sequence bigint, at timestamptz,
      "lastWriteAt" timestamptz, heartbeat json)
  join devices on devices.id = given.id and devices.xmin::text = given.version
  for no key update of devices skip locked) given`;

/** Notes heartbeats that change nothing else. False for one whose device has changed meanwhile. */
export async function markHeard(db: Db, accepted: Accepted[]): Promise<boolean[]> {
  const { rows } = await db.execute<{ place: number }>(sql`
    update devices set heartbeat_sequence = given.sequence, last_seen_at = given.at,
      last_write_at = coalesce(given."lastWriteAt", last_write_at)
    from ${unchanged(accepted)} where devices.id = given.id
    returning given.place`);
  const stored = new Set(rows.map(({ place }) => place));
  return accepted.map((_, place) => stored.has(place));
}

/** Stores heartbeats for a job to apply. For each that it took, gives the connected devices' serials. */
export async function deferHeartbeats(
  db: Db,
  accepted: Accepted[],
): Promise<(string[] | undefined)[]> {
  const { rows } = await db.execute<{ place: number; serials: string[] }>(sql`
    with taken as (
      update devices set heartbeat_sequence = given.sequence
      from ${unchanged(accepted)} where devices.id = given.id
      returning given.*, devices.dealer_id, devices.token_hash
    ), stored as (
      insert into deferred_heartbeats (device_id, dealer_id, token_hash, received_at, heartbeat)
      select id, dealer_id, token_hash, at, heartbeat from taken
    )
    select place, to_json(array(
      select serial from devices where parent_id = taken.id and removed_at is null)) as serials
    from taken`);
  const serialsAt = new Map(rows.map(({ place, serials }) => [place, serials]));
  return accepted.map((_, place) => serialsAt.get(place));
}
