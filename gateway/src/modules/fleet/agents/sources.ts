import { MAX_SOURCES_PER_AGENT } from '@portal/shared-contracts/agent';
import { and, eq, isNotNull } from 'drizzle-orm';
import { found, only } from '../../../platform';
import type { Context, Reply, RequestContext } from '../../../platform';
import { requireAccess } from '../../customers';
import { isOpen } from '../devices/commands';
import { isInService } from '../devices/device-rows';
import { lockDevice } from '../devices/guards';
import { recordChange } from '../devices/record-change';
import { deviceCommands, devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import { requireAgent } from './guards';
import { camerasOfSameUnit, findListedCamera, loadInventory } from './matching';
import { sourceInUse, tooManySources } from './refusals';
import { cameraSources, siteAgents } from './tables';
import type { SourceRow } from './tables';

type AgentSources = '/cf/v1/dealer-management/devices/{id}/sources';

const byAddress = new Intl.Collator('en', { numeric: true });

export async function readSources(
  context: RequestContext<`GET ${AgentSources}`>,
): Promise<Reply<`GET ${AgentSources}`>> {
  const { db, params } = context;
  const agent = found(
    await db
      .select()
      .from(devices)
      .where(and(eq(devices.id, params.id), isInService)),
  );
  await requireAccess(context, requireAgent(agent).customerId, 'health');
  const setup = only(await db.select().from(siteAgents).where(eq(siteAgents.deviceId, agent.id)));
  const inventory = await loadInventory(db, agent.customerId);
  const isSearch = and(eq(deviceCommands.deviceId, agent.id), eq(deviceCommands.type, 'discover'));

  function describe(source: SourceRow) {
    const cameras = inventory.devices
      .filter(({ sourceId }) => sourceId === source.id)
      .sort((a, b) => byAddress.compare(a.name, b.name));
    if (cameras.length > 0) return { ...source, cameras, match: null };
    const [sameUnit] = camerasOfSameUnit(source, agent.siteId, inventory);
    return { ...source, cameras, match: sameUnit ?? findListedCamera(source, inventory) ?? null };
  }

  return {
    public_key: setup.publicKey,
    searched_at: setup.searchedAt,
    searching: (await db.$count(deviceCommands, and(isSearch, isOpen))) > 0,
    sources: inventory.sources
      .filter(({ agentId }) => agentId === agent.id)
      .sort((a, b) => byAddress.compare(a.address, b.address))
      .map(describe),
  };
}

/** Has a locked agent try each address with its login. */
export async function giveLogins(
  { db, now }: Context,
  agent: DeviceRow,
  given: { address: string; login: string }[],
  enrolment: NonNullable<SourceRow['enrolment']>,
): Promise<void> {
  const { id: agentId, dealerId, customerId } = agent;
  const ofAgent = eq(cameraSources.agentId, agentId);

  for (const { address, login } of given) {
    const [known] = await db
      .select()
      .from(cameraSources)
      .where(and(ofAgent, eq(cameraSources.address, address)));
    const attempt = { state: 'connecting', sealedLogin: login, enrolment } as const;
    if (!known) {
      await db.insert(cameraSources).values({ ...attempt, agentId, dealerId, customerId, address });
      continue;
    }
    // Correcting a password doesn't bring back a channel that the dealer has removed.
    const isCorrection = known.state !== 'found' && known.state !== 'connected';
    await db
      .update(cameraSources)
      .set({
        ...attempt,
        ...(isCorrection && { enrolment: known.enrolment }),
        revision: known.revision + 1,
      })
      .where(eq(cameraSources.id, known.id));
  }

  const watched = await db.$count(
    cameraSources,
    and(ofAgent, isNotNull(cameraSources.sealedLogin)),
  );
  if (watched > MAX_SOURCES_PER_AGENT) throw tooManySources({ max: MAX_SOURCES_PER_AGENT });
  await db.update(siteAgents).set({ attendedAt: now }).where(eq(siteAgents.deviceId, agentId));
}

export async function addSources(context: RequestContext<`POST ${AgentSources}`>) {
  const agent = requireAgent(await lockDevice(context, context.params.id));
  await giveLogins(context, agent, context.body.sources, 'once_connected');
  await recordChange(context, 'agent.login-given', agent);
  return {};
}

export async function removeSource(
  context: RequestContext<'DELETE /cf/v1/dealer-management/sources/{id}'>,
) {
  const { db, params } = context;
  const isThis = eq(cameraSources.id, params.id);
  const { agentId } = found(await db.select().from(cameraSources).where(isThis));
  const agent = await lockDevice(context, agentId);
  if (await db.$count(devices, eq(devices.sourceId, params.id))) throw sourceInUse();
  await db.delete(cameraSources).where(isThis);
  await recordChange(context, 'agent.source-removed', agent);
  return {};
}
