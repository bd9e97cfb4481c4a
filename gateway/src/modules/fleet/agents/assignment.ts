import type { Assignment } from '@portal/shared-contracts/agent';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, gt } from 'drizzle-orm';
import type { Context, RequestContext } from '../../../platform';
import { readCustomerRecord } from '../../customers';
import { findReporter, isConnectedTo, isReportedBy } from '../device-api/reporter';
import { deviceCommands, devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import { requireAgent } from './guards';
import { cameraSources, siteAgents } from './tables';

/** A dealer who has just done something is likely to do more, and shouldn't wait a minute each time. */
const ATTENDED_MS = 10 * MINUTE_MS;
const ATTENDED_POLL_SECONDS = 3;

async function isAttended({ db, now }: Context, agent: DeviceRow): Promise<boolean> {
  const lately = new Date(now.getTime() - ATTENDED_MS);
  const isBeingSetUp = and(eq(siteAgents.deviceId, agent.id), gt(siteAgents.attendedAt, lately));
  if (await db.$count(siteAgents, isBeingSetUp)) return true;
  const commands = await db
    .select({ id: deviceCommands.id })
    .from(deviceCommands)
    .innerJoin(devices, eq(devices.id, deviceCommands.deviceId))
    .where(and(isReportedBy(agent), gt(deviceCommands.createdAt, lately)))
    .limit(1);
  return commands.length > 0;
}

async function sourcesToWatch({ db }: Context, agent: DeviceRow): Promise<Assignment['sources']> {
  const sources = await db
    .select()
    .from(cameraSources)
    .where(eq(cameraSources.agentId, agent.id))
    .orderBy(cameraSources.id);
  const cameras = await db
    .select({
      sourceId: devices.sourceId,
      serial: devices.serial,
      channel: devices.channel,
      picture_check: devices.pictureCheck,
    })
    .from(devices)
    .where(isConnectedTo(agent))
    .orderBy(devices.serial);

  return sources.flatMap(({ sealedLogin, ...source }) => {
    if (!sealedLogin) return [];
    const own = cameras.filter(({ sourceId }) => sourceId === source.id);
    return {
      ...source,
      login: sealedLogin,
      cameras: own.map((camera) => ({ ...camera, channel: camera.channel ?? '' })),
    };
  });
}

export async function readAssignment(
  context: RequestContext<'GET /device/v1/assignment'>,
): Promise<Assignment> {
  const agent = requireAgent(await findReporter(context.db, context.request));
  const { access } = await readCustomerRecord(context, agent.customerId);
  const interval = context.config.DEVICE_HEARTBEAT_SECONDS;
  return {
    access,
    interval_seconds: interval,
    poll_seconds: (await isAttended(context, agent)) ? ATTENDED_POLL_SECONDS : interval,
    sources: access === 'restricted' ? [] : await sourcesToWatch(context, agent),
  };
}
