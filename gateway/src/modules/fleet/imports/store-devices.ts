import { setImmediate } from 'node:timers/promises';
import { isServer, isThirdParty, SERVER_KINDS } from '@portal/shared-contracts/devices';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { insertInBulk, isOneOf, updateInBulk, yieldToPeople } from '../../../platform';
import type { DealerContext, OnRowsWritten } from '../../../platform';
import { checkManufacturer, lockDevice } from '../devices/guards';
import { relocate } from '../devices/placement';
import { devices } from '../devices/tables';
import { credentialsFor } from '../devices/tokens';
import { publishDevices } from '../devices/webhooks';
import type { Changes } from './reader/plan';
import type { StoredDevice } from './reader/stored';

/** By device id. */
export type Tokens = Map<string, string>;
type Changed = Changes<StoredDevice>['changed'];

const DEVICES_AT_A_TIME = 250;

async function add(
  context: DealerContext,
  added: StoredDevice[],
  tokens: Tokens,
  onWritten: OnRowsWritten,
): Promise<void> {
  const { db, now, actor, config } = context;
  for (let start = 0; start < added.length; start += DEVICES_AT_A_TIME) {
    const rows = added.slice(start, start + DEVICES_AT_A_TIME).map((device) => {
      const { token, columns } = credentialsFor(config, { ...device, tokenGeneration: 0 });
      if (token) tokens.set(device.id, token);
      return {
        ...device,
        ...columns,
        dealerId: actor.dealerId,
        notes: device.notes ?? '',
        // A maker that isn't known isn't taken for ours.
        thirdParty: !device.manufacturer || isThirdParty(device.manufacturer),
        createdAt: now,
      };
    });
    await insertInBulk(db, devices, rows, onWritten);
    await publishDevices(context, 'device.created', rows);
    // PGlite answers without a turn of the event loop.
    await setImmediate();
    await yieldToPeople();
  }
}

/** Bridges go first, and take their devices along. Those then need only their own change. */
async function move(context: DealerContext, changed: Changed): Promise<void> {
  const moves = changed.filter(({ siteId, parentId }) => siteId ?? parentId);
  const servers = await context.db
    .select({ id: devices.id })
    .from(devices)
    .where(
      and(
        isOneOf(
          devices.id,
          moves.map(({ id }) => id),
        ),
        inArray(devices.kind, SERVER_KINDS),
      ),
    );
  const serverIds = new Set(servers.map(({ id }) => id));
  const isLater = ({ id }: Changed[number]): number => Number(!serverIds.has(id));

  for (const { id, siteId, parentId } of moves.toSorted((a, b) => isLater(a) - isLater(b))) {
    const device = await lockDevice(context, id);
    await relocate(context, device, {
      siteId: siteId ?? device.siteId,
      parentId: parentId ?? device.parentId,
    });
  }
}

async function edit(
  context: DealerContext,
  changed: Changed,
  onWritten: OnRowsWritten,
): Promise<void> {
  const { db, actor } = context;
  const isChanged = isOneOf(
    devices.id,
    changed.map(({ id }) => id),
  );
  // Whoever reports for a device is locked before it, as a heartbeat does it.
  const reporters = db
    .select({ id: sql`coalesce(${devices.parentId}, ${devices.id})` })
    .from(devices)
    .where(isChanged);
  await db.execute(
    sql`select from ${devices} where ${inArray(devices.id, reporters)} order by id for no key update`,
  );

  const ours = await db
    .select({ id: devices.id })
    .from(devices)
    .where(and(isChanged, eq(devices.thirdParty, false)));
  const ourIds = new Set(ours.map(({ id }) => id));
  for (const { id, manufacturer } of changed)
    if (manufacturer && ourIds.has(id))
      await checkManufacturer(context, { id, thirdParty: false }, manufacturer);

  const edits = changed.map(({ siteId, parentId, ...fields }) => ({
    ...fields,
    ...(fields.manufacturer && { thirdParty: isThirdParty(fields.manufacturer) }),
    editedBy: actor.name,
  }));
  await updateInBulk(db, devices, edits, onWritten);
  await db
    .update(devices)
    .set({ version: sql`${devices.version} + 1` })
    .where(isChanged);
  const { dealerId } = actor;
  await publishDevices(
    context,
    'device.updated',
    changed.map(({ id }) => ({ id, dealerId })),
  );
}

/** Gives the tokens of the new devices that report for themselves. */
export async function storeDevices(
  context: DealerContext,
  { added, changed }: Changes<StoredDevice>,
  onWritten: OnRowsWritten,
): Promise<Tokens> {
  const tokens: Tokens = new Map();
  await add(
    context,
    added.filter(({ kind }) => isServer(kind)),
    tokens,
    onWritten,
  );
  // Before the new devices under a bridge come, or they would be recorded as moving with it.
  if (changed.length > 0) await move(context, changed);
  await add(
    context,
    added.filter(({ kind }) => !isServer(kind)),
    tokens,
    onWritten,
  );
  if (changed.length > 0) await edit(context, changed, onWritten);
  return tokens;
}
