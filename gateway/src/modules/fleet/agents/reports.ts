import type { CameraIdentity } from '@portal/shared-contracts/agent';
import { normalizeMac } from '@portal/shared-contracts/devices';
import { and, eq, ne, or } from 'drizzle-orm';
import { found, insertAll, only } from '../../../platform';
import type { Context, RequestContext } from '../../../platform';
import { announceDevices } from '../devices/history';
import { recordChange } from '../devices/record-change';
import type { DeviceRow } from '../devices/tables';
import { enrolCameras } from './enrolment';
import { lockCallingAgent } from './guards';
import { giveLogins } from './sources';
import { cameraSources, siteAgents } from './tables';

const isOnlyFound = eq(cameraSources.state, 'found');

const actingAs = ({ db, now, config, jobs }: Context, { dealerId, name }: DeviceRow) => ({
  ...{ db, now, config, jobs },
  actor: { kind: 'system', dealerId, name } as const,
});

/** What the unit told. A blank leaves a column as it is. */
const identityColumns = (told: CameraIdentity) => ({
  name: told.name || undefined,
  manufacturer: told.manufacturer || undefined,
  model: told.model || undefined,
  serial: told.serial || undefined,
  firmware: told.firmware || undefined,
  mac: normalizeMac(told.mac ?? ''),
});

/** Replaces the sources that were only found. One that is seen again keeps its id. */
export async function takeSightings(context: RequestContext<'PUT /device/v1/sightings'>) {
  const { db, now, body } = context;
  const agent = await lockCallingAgent(context, 'health');
  const { id: agentId, dealerId, customerId } = agent;
  const ofAgent = eq(cameraSources.agentId, agentId);

  const before = await db.delete(cameraSources).where(and(ofAgent, isOnlyFound)).returning();
  const watched = await db.select().from(cameraSources).where(ofAgent);
  const sightings = new Map(body.sightings.map((each) => [each.address, identityColumns(each)]));
  const unwatched = [...sightings].filter(
    ([address, { mac }]) => !watched.some((each) => each.address === address || each.mac === mac),
  );
  await insertAll(
    db,
    cameraSources,
    unwatched.map(([address, identity]) => ({
      id: before.find((each) => each.address === address)?.id,
      ...{ agentId, dealerId, customerId, address },
      ...identity,
      state: 'found' as const,
    })),
  );
  await db.update(siteAgents).set({ searchedAt: now }).where(eq(siteAgents.deviceId, agentId));
  await announceDevices(db, [agent]);
  return {};
}

export async function takeCommandLineSource(context: RequestContext<'POST /device/v1/sources'>) {
  const agent = await lockCallingAgent(context, 'full');
  await giveLogins(context, agent, [context.body], 'at_once');
  await recordChange(actingAs(context, agent), 'agent.login-given', agent);
  return {};
}

export async function takeSourceReport(context: RequestContext<'PUT /device/v1/sources/{id}'>) {
  const { db, params, body } = context;
  const agent = await lockCallingAgent(context, 'health');
  const ofAgent = eq(cameraSources.agentId, agent.id);
  const isThis = and(ofAgent, eq(cameraSources.id, params.id));
  const before = found(await db.select().from(cameraSources).where(isThis));
  // The dealer has given another login since, or none yet.
  if (before.revision !== body.revision || !before.sealedLogin) return {};

  const isConnected = body.outcome === 'connected';
  const source = only(
    await db
      .update(cameraSources)
      .set({
        ...identityColumns(body),
        address: body.address,
        state: body.outcome,
        ...(isConnected && { enrolment: null }),
      })
      .where(isThis)
      .returning(),
  );
  const isSameUnit = or(
    eq(cameraSources.address, source.address),
    source.mac ? eq(cameraSources.mac, source.mac) : undefined,
  );
  await db
    .delete(cameraSources)
    .where(and(ofAgent, isOnlyFound, isSameUnit, ne(cameraSources.id, source.id)));

  if (before.enrolment === 'at_once' || (before.enrolment && isConnected)) {
    const channels = body.channels.length > 0 ? body.channels : [{ channel: '' }];
    await enrolCameras(actingAs(context, agent), agent, source, channels);
  }
  await announceDevices(db, [agent]);
  return {};
}
