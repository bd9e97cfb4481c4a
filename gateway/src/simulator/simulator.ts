import type { AddressInfo } from 'node:net';
import { fillPath, splitOperationId, unwrapEnvelope } from '@portal/shared-contracts/api';
import type { InputOf, ResultOf } from '@portal/shared-contracts/api';
import { HTTP_TIMEOUT_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { demoToken } from '../modules/fleet/devices/tokens';
import type { Services, Task } from '../platform/services';
import { connectSources } from './agent';
import type { DeviceCall } from './device-call';
import { claimDueReports, forgetReplacedUnits, TICK_MS, unitsOf } from './due-reports';
import type { DueReport } from './due-reports';
import { heartbeatOf } from './hardware';
import type { Unit } from './hardware';
import { drawPicture } from './picture';
import { simulatedDevices } from './tables';

type Connect = (token: string) => DeviceCall;
type Command = ResultOf<'POST /device/v1/heartbeat'>['commands'][number];

const FORMAT_SECONDS = 6;
const UPGRADE_FAILS_AT_PERCENT = 60;

/** Calls the device API at the address that this very gateway listens on. */
export function overHttp({ address, port }: AddressInfo): Connect {
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  const origin = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  return (token) => async (id, input) => {
    const { method, path } = splitOperationId(id);
    const { params, body } = input as { params?: Record<string, string>; body?: object };
    const reply = await fetch(origin + fillPath(path, params), {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(HTTP_TIMEOUT_MS),
    });
    return unwrapEnvelope(reply.status, await reply.json()) as ResultOf<typeof id>;
  };
}

/** Takes one tick's step of a command. */
async function carryOut(
  { config, database }: Services,
  call: DeviceCall,
  { id, type, serial, progress: before }: Command,
  unit: Unit,
): Promise<unknown> {
  const report = (body: InputOf<'POST /device/v1/commands/{id}'>['body']) =>
    call('POST /device/v1/commands/{id}', { params: { id }, body });
  const slowCommands: Partial<Record<Command['type'], number>> = {
    upgrade: config.DEMO_UPGRADE_SECONDS,
    format: FORMAT_SECONDS,
  };
  const seconds = slowCommands[type] ?? 0;
  const progress = before + Math.ceil((100 * TICK_MS) / (seconds * SECOND_MS));

  if (type === 'upgrade' && unit.fault === 'upgrade' && progress > UPGRADE_FAILS_AT_PERCENT) {
    await database.db
      .update(simulatedDevices)
      .set({ fault: null })
      .where(eq(simulatedDevices.deviceId, unit.id));
    return report({ state: 'failed', error: 'Checksum mismatch (simulated)' });
  }
  if (progress < 100) return report({ state: 'running', progress });
  if (type === 'format' && unit.fault === 'storage')
    return report({ state: 'failed', error: 'Write error (simulated)' });
  if (type === 'snapshot')
    await call('PUT /device/v1/snapshot', {
      body: { serial, image: drawPicture().toString('base64') },
    });
  return report({ state: 'succeeded' });
}

async function sendReport(services: Services, connect: Connect, report: DueReport): Promise<void> {
  const { database, config, clock } = services;
  const units = await unitsOf(database.db, report.id);
  const reporter = units.find(({ id }) => id === report.id);
  if (!reporter) return;

  const call = connect(demoToken(config, reporter));
  if (reporter.isAgent) await connectSources(services.database.db, call, reporter.id);
  const connected = units.filter((unit) => unit !== reporter);
  const { commands } = await call('POST /device/v1/heartbeat', {
    body: heartbeatOf(reporter, connected, report.sequence, clock()),
  });
  for (const command of commands) {
    const unit = units.find(({ serial }) => serial === command.serial);
    if (unit && unit.fault !== 'offline') await carryOut(services, call, command, unit);
  }
}

/** The demo's hardware. It reads the database to know what is plugged in, and speaks only the device API. */
export const fleetSimulator = (connect: Connect): Task => ({
  name: 'fleet-simulator',
  everyMs: TICK_MS,
  async run(services) {
    const { database, config, clock, log } = services;
    await forgetReplacedUnits(database.db);
    for (const report of await claimDueReports({ db: database.db, config, now: clock() }))
      await sendReport(services, connect, report).catch((err: unknown) =>
        log.warn({ err, device: report.id }, 'a simulated device could not report'),
      );
  },
});
