import { hasVideo } from '@portal/shared-contracts/devices';
import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { found, gauges, refusal } from '../../../platform';
import type { Db, Feature, RequestContext } from '../../../platform';
import { requireAccess } from '../../customers';
import { allowedCommands } from '../devices/command-access';
import { finishCommand, isOpen } from '../devices/commands';
import { about, announceDevices } from '../devices/history';
import { deviceCommands, devices, deviceSnapshots } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import {
  applyDeferredHeartbeats,
  catchUp,
  findDeferredHeartbeats,
  readDeferredAge,
} from './deferred';
import { applyHeartbeat } from './heartbeat';
import { intakeOf } from './intake';
import { keepListening, noteTurnedAway, readListenedSeconds } from './listening';
import { findReporter, isConnectedTo, isReportedBy, lockReporter, tokenHashOf } from './reporter';
import { sweepDealerFleet, sweepFleet } from './sweep';

const notAnImage = refusal({
  status: 400,
  code: 'invalid_input',
  field: 'image',
  wording: 'fleet:device-api.not-an-image',
});

/** How each kind of file begins, in base64. */
const IMAGE_SIGNATURES = { 'image/jpeg': '/9j/', 'image/png': 'iVBORw0KGg' };

const commandsFor = (db: Db, reporter: DeviceRow, condition: SQL) =>
  db
    .select({ ...getTableColumns(deviceCommands), serial: devices.serial })
    .from(deviceCommands)
    .innerJoin(devices, eq(devices.id, deviceCommands.deviceId))
    .where(and(isReportedBy(reporter), condition))
    .orderBy(deviceCommands.position);

async function takeHeartbeat(context: RequestContext<'POST /device/v1/heartbeat'>) {
  const { db, request, body } = context;
  const reporter = await catchUp(context, await lockReporter(db, request));
  const accepted = body.sequence > reporter.heartbeatSequence;
  const rejected = accepted ? (await applyHeartbeat(context, reporter, body)).rejected : [];

  const open = await commandsFor(db, reporter, isOpen);
  // A unit that restarts into the new firmware may have forgotten the command.
  const upgraded = open.find(
    ({ type, payload }) => accepted && type === 'upgrade' && payload.version === body.firmware,
  );
  if (upgraded) await finishCommand(context, upgraded.id, 'succeeded');
  const unfinished = open.filter((command) => command !== upgraded);

  return {
    accepted,
    sequence: Math.max(body.sequence, reporter.heartbeatSequence),
    rejected,
    commands: await allowedCommands(context, reporter.customerId, unfinished),
  };
}

export const deviceApiFeature: Feature = {
  register() {
    gauges.add(
      {
        name: 'listening_seconds',
        help: 'For how long heartbeats have been taken without a break',
        read: readListenedSeconds,
      },
      {
        name: 'deferred_heartbeat_age_seconds',
        help: 'How long the oldest accepted heartbeat has waited to be applied',
        read: readDeferredAge,
      },
    );
  },

  tasks: [keepListening, sweepFleet, findDeferredHeartbeats],
  jobs: [sweepDealerFleet, applyDeferredHeartbeats],

  routes(router, services) {
    const intake = intakeOf(services);
    router.handleInSteps(
      'POST /device/v1/heartbeat',
      async (context) => {
        const { request, transaction, config } = context;
        let receipt = await intake.takeIfSteady(context);
        if (!receipt && router.admission.isCrowded(request)) receipt = await intake.defer(context);
        receipt ??= await transaction((db) => takeHeartbeat({ ...context, db }));
        return { commands: [], ...receipt, interval_seconds: config.DEVICE_HEARTBEAT_SECONDS };
      },
      {
        onSend(request, { statusCode }, _, done) {
          if (statusCode === 429 || statusCode >= 500)
            noteTurnedAway(tokenHashOf(request), services.clock());
          done();
        },
      },
    );

    router.handle('GET /device/v1/devices', async ({ db, request }) => {
      const reporter = await lockReporter(db, request);
      return {
        devices: await db
          .select()
          .from(devices)
          .where(isConnectedTo(reporter))
          .orderBy(devices.serial),
      };
    });

    router.handle('POST /device/v1/commands/{id}', async (context) => {
      const { db, request, params, body } = context;
      const reporter = await lockReporter(db, request);
      const command = found(await commandsFor(db, reporter, eq(deviceCommands.id, params.id)));
      if (command.finishedAt) return { state: command.state };

      if (body.state === 'running')
        await db
          .update(deviceCommands)
          .set({ state: 'running', progress: Math.max(command.progress, body.progress) })
          .where(and(eq(deviceCommands.id, command.id), isOpen));
      else await finishCommand(context, command.id, body.state, body.error);
      await announceDevices(db, [reporter]);
      return { state: body.state };
    });

    router.handle('PUT /device/v1/snapshot', async (context) => {
      const { db, request, body, now } = context;
      const { isAgent, customerId } = await findReporter(db, request);
      if (isAgent) await requireAccess(context, customerId, 'full');
      const reporter = await lockReporter(db, request);
      const named = await db
        .select()
        .from(devices)
        .where(and(isReportedBy(reporter), sql`upper(${devices.serial}) = upper(${body.serial})`));
      const camera = found(named.filter(({ kind }) => hasVideo(kind)));
      const [mediaType] =
        Object.entries(IMAGE_SIGNATURES).find(([, start]) => body.image.startsWith(start)) ?? [];
      if (!mediaType) throw notAnImage();

      const snapshot = { mediaType, image: body.image, takenAt: now };
      await db
        .insert(deviceSnapshots)
        .values({ ...about(camera), ...snapshot })
        .onConflictDoUpdate({ target: deviceSnapshots.deviceId, set: snapshot });
      await announceDevices(db, [camera]);
      return {};
    });
  },
};
