import type { CommandType, DeviceEventType } from '@portal/shared-contracts/devices';
import { EDGE_UPGRADE_MINUTES, MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, desc, eq, inArray, isNull } from 'drizzle-orm';
import type { Context, Db } from '../../../platform';
import { about } from './history';
import type { DeviceRef } from './history';
import { deviceCommands, deviceEvents, devices } from './tables';
import type { CommandRow, DeviceRow } from './tables';

/** A command that isn't confirmed in this time has failed. Settings wait however long it takes. */
const MINUTES_ALLOWED: Partial<Record<CommandType, number>> = {
  upgrade: 3 * EDGE_UPGRADE_MINUTES,
  format: 30,
  snapshot: 5,
  restart: 5,
  accept_view: 5,
  discover: 5,
};

type Outcome = 'succeeded' | 'failed';

const OUTCOME_EVENTS: Partial<Record<CommandType, Partial<Record<Outcome, DeviceEventType>>>> = {
  upgrade: { succeeded: 'upgraded', failed: 'upgrade_failed' },
  format: { succeeded: 'formatted', failed: 'format_failed' },
  restart: { succeeded: 'restarted', failed: 'restart_failed' },
  accept_view: { succeeded: 'view_accepted' },
};

function effectOfSuccess({ type, payload }: CommandRow): Partial<DeviceRow> | undefined {
  if (type === 'upgrade') return { firmware: String(payload.version) };
  if (type === 'format') return { storageCondition: 'normal' };
  if (type === 'accept_view') return { picture: 'learning', pictureFailedAt: null };
  return undefined;
}

export const isOpen = isNull(deviceCommands.finishedAt);

/** False when the device already has such a command under way. */
export async function queueCommand(
  { db, now }: Context,
  device: DeviceRef,
  type: CommandType,
  payload: Record<string, unknown> = {},
): Promise<boolean> {
  const minutes = MINUTES_ALLOWED[type];
  const expiresAt = minutes ? new Date(now.getTime() + minutes * MINUTE_MS) : null;
  const queued = await db
    .insert(deviceCommands)
    .values({ ...about(device), type, payload, createdAt: now, expiresAt })
    .onConflictDoNothing()
    .returning({ id: deviceCommands.id });
  return queued.length > 0;
}

export async function cancelCommands(
  { db, now }: Context,
  deviceIds: string[],
  type?: CommandType,
): Promise<void> {
  await db
    .update(deviceCommands)
    .set({ state: 'cancelled', finishedAt: now })
    .where(
      and(
        inArray(deviceCommands.deviceId, deviceIds),
        isOpen,
        type && eq(deviceCommands.type, type),
      ),
    );
}

/** Only the first outcome counts. The device's own state changes with its next heartbeat. */
export async function finishCommand(
  { db, now }: Pick<Context, 'db' | 'now'>,
  id: string,
  state: Outcome,
  error?: string,
): Promise<void> {
  const [command] = await db
    .update(deviceCommands)
    .set({ state, finishedAt: now, ...(state === 'succeeded' ? { progress: 100 } : { error }) })
    .where(and(eq(deviceCommands.id, id), isOpen))
    .returning();
  const type = command && OUTCOME_EVENTS[command.type]?.[state];
  if (!command || !type) return;

  const { deviceId, dealerId, customerId } = command;
  const effect = state === 'succeeded' ? effectOfSuccess(command) : undefined;
  const detail = effect?.firmware ?? command.error;
  await db.insert(deviceEvents).values({ deviceId, dealerId, customerId, type, at: now, detail });
  if (effect) await db.update(devices).set(effect).where(eq(devices.id, deviceId));
}

/** Finds each device's latest command of a type, as the portal's replies give it. */
export async function latestCommands(db: Db, deviceIds: string[]) {
  const { deviceId, type, position } = deviceCommands;
  const latest: CommandRow[] = await db
    .selectDistinctOn([deviceId, type])
    .from(deviceCommands)
    .where(inArray(deviceId, deviceIds))
    .orderBy(deviceId, type, desc(position));

  return (id: string, wanted: CommandType) => {
    const command = latest.find((each) => each.deviceId === id && each.type === wanted);
    if (!command) return null;
    const { state, progress, error, createdAt } = command;
    return { state, progress, error, created_at: createdAt };
  };
}
