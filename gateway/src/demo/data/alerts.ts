import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, getTableColumns, inArray, isNull, sql } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { devices } from '../../modules/fleet/devices/tables';
import { trackMonitoringGaps } from '../../modules/monitoring/alerts/engine/gaps';
import { OFFLINE_TYPE } from '../../modules/monitoring/alerts/engine/judge';
import { findFaults, watchedCustomers } from '../../modules/monitoring/alerts/engine/observed';
import { alertFor } from '../../modules/monitoring/alerts/engine/open';
import { beginOutages, endOutages } from '../../modules/monitoring/alerts/engine/outages';
import { alertEvents, alerts, outages } from '../../modules/monitoring/alerts/tables';
import { eventOf } from '../../modules/monitoring/alerts/timeline';
import { findRecipients } from '../../modules/monitoring/notifications/recipients';
import type { Recipient } from '../../modules/monitoring/notifications/recipients';
import { insertAll } from '../../platform/database/queries';
import { simulatedDevices } from '../../simulator/tables';
import { demoId, Random } from '../random';
import type { DemoContext, DemoStep } from '../step';

type Outline = ReturnType<typeof alertFor> & { id: string; recoveredAt?: Date; flapCount?: number };

const NOTES = [
  'Called the site: an electrician has the power off.',
  'The PoE switch restarted. Watching it.',
  'The internet provider confirms an outage in the area.',
  'Needs a visit. Bring a ladder and a spare cable.',
];

/** In minutes after it began: when a flapping camera came back, and when it dropped again. */
const FLAP = { back: 20, gone: 24 };

const after = (moment: Date, minutes: number): Date =>
  new Date(moment.getTime() + minutes * MINUTE_MS);

async function stallARecorder(context: DemoContext): Promise<void> {
  const { db, daysAgo } = context;
  const [recorder] = await db
    .select({ id: devices.id })
    .from(devices)
    .innerJoin(simulatedDevices, eq(simulatedDevices.deviceId, devices.id))
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .where(
      and(
        eq(devices.kind, 'nvr'),
        isNull(simulatedDevices.fault),
        inArray(devices.customerId, watchedCustomers(context)),
      ),
    )
    .orderBy(customers.name, devices.id);
  if (!recorder) return;
  await db
    .update(devices)
    .set({ lastWriteAt: daysAgo(0.04) })
    .where(eq(devices.id, recorder.id));
  await db
    .update(simulatedDevices)
    .set({ fault: 'not_recording' })
    .where(eq(simulatedDevices.deviceId, recorder.id));
}

async function pastAlerts(context: DemoContext): Promise<Outline[]> {
  const { db, random, daysAgo } = context;
  const working = await db
    .select(getTableColumns(devices))
    .from(devices)
    .where(and(eq(devices.online, true), inArray(devices.customerId, watchedCustomers(context))))
    .orderBy(devices.id);

  return working.flatMap(({ id, dealerId, customerId, siteId, kind, createdAt }) => {
    const openedAt = daysAgo(0.2 + random.fraction() * 45);
    if (openedAt < createdAt || !random.chance(kind === 'camera' ? 0.14 : 0.4)) return [];
    return {
      id: demoId(`alert ${id}`),
      dealerId,
      customerId,
      siteId,
      deviceId: id,
      type: kind === 'camera' && random.chance(0.35) ? 'video_loss_started' : OFFLINE_TYPE[kind],
      openedAt,
      downSince: openedAt,
      recoveredAt: after(openedAt, random.between(12, 240)),
    };
  });
}

async function presentAlerts(context: DemoContext): Promise<Outline[]> {
  return (await findFaults(context)).map((fault) => ({
    ...alertFor(fault),
    id: demoId(`alert ${fault.device.id} ${fault.type}`),
    ...(fault.type === 'ipc_offline' &&
      context.random.chance(0.4) && { flapCount: 1, openedAt: after(fault.since, -FLAP.gone) }),
  }));
}

/** What the dealer's people did about an alert, as its columns and its timeline. */
function handle(outline: Outline, people: Recipient[], now: Date, isOverlooked: boolean) {
  const random = new Random(outline.id);
  const { type, openedAt, recoveredAt, flapCount } = outline;
  const announcedAt = after(openedAt, type === 'not_recording' ? 30 : 5);
  const resolvedAt = recoveredAt && after(recoveredAt, 10);
  const names = people.map(({ name }) => name);
  const person = random.pick(people);
  const author = person.name;
  const noticedAt = after(announcedAt, random.between(1, 14));
  const deadline = after(announcedAt, 15);
  const end = recoveredAt ?? now;
  const isNoticed = !isOverlooked && noticedAt < end && random.chance(recoveredAt ? 0.9 : 0.65);
  const isAssigned = isNoticed && random.chance(0.6);
  const isEscalated = !isNoticed && deadline < end;
  const admins = people.filter(({ role }) => role === 'dealer_admin').map(({ name }) => name);

  return {
    row: {
      ...outline,
      announcedAt,
      resolvedAt,
      acknowledgedAt: isNoticed ? noticedAt : null,
      escalatedAt: isEscalated ? deadline : null,
      assigneeId: isAssigned ? person.id : null,
    },
    events: [
      eventOf(outline, 'opened', announcedAt),
      eventOf(outline, 'mailed_opening', announcedAt, { names }),
      isNoticed && eventOf(outline, 'acknowledged', noticedAt, { author }),
      isAssigned && eventOf(outline, 'assigned', noticedAt, { author, names: [author] }),
      isAssigned && eventOf(outline, 'note', noticedAt, { author, note: random.pick(NOTES) }),
      isEscalated && eventOf(outline, 'mailed_escalation', deadline, { names: admins }),
      flapCount && eventOf(outline, 'recovered', after(openedAt, FLAP.back)),
      flapCount && eventOf(outline, 'relapsed', after(openedAt, FLAP.gone)),
      recoveredAt && eventOf(outline, 'recovered', recoveredAt),
      resolvedAt && eventOf(outline, 'resolved', resolvedAt),
      resolvedAt && eventOf(outline, 'mailed_recovery', resolvedAt, { names }),
    ].filter((event) => !!event),
  };
}

/** An alert for each fault of the demo's hardware, and six weeks of resolved ones. */
export const demoAlerts: DemoStep = {
  name: 'alerts',
  async run(context) {
    const { db, now } = context;
    await stallARecorder(context);
    await trackMonitoringGaps({ db, now: new Date(0) });
    const past = await pastAlerts(context);
    const present = await presentAlerts(context);

    const outlines = [...past, ...present];
    const recipientsOf = await findRecipients(db, outlines);
    // Each dealer has at least one alert to take up.
    const overlooked = new Map<string, Outline>(
      present.map((outline) => [outline.dealerId, outline]),
    );
    const stories = outlines.map((outline) =>
      handle(outline, recipientsOf(outline), now, overlooked.get(outline.dealerId) === outline),
    );
    await insertAll(
      db,
      alerts,
      stories.map(({ row }) => row),
    );
    await insertAll(
      db,
      alertEvents,
      stories.flatMap(({ events }) => events),
    );
    await db.execute(sql`analyze alerts, devices`);
    await insertAll(
      db,
      outages,
      present
        .filter(({ flapCount }) => flapCount)
        .map(({ id, dealerId, customerId, deviceId, openedAt }) => ({
          alertId: id,
          dealerId,
          customerId,
          deviceId,
          startedAt: openedAt,
          endedAt: after(openedAt, FLAP.back),
        })),
    );
    await beginOutages(db, outlines);
    await endOutages(db, past);
  },
};
