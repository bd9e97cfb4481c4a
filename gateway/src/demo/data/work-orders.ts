import type { Strokes, WorkEventType } from '@portal/shared-contracts/work-orders';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { customers, sites } from '../../modules/customers/tables';
import { devices } from '../../modules/fleet/devices/tables';
import { scaleToJpeg } from '../../modules/identity/files/images';
import { nameOf } from '../../modules/identity/profile/accounts';
import { technicianCustomers, users } from '../../modules/identity/profile/tables';
import {
  reportRecipients,
  workEvents,
  workOrderDevices,
  workOrders,
  workPhotos,
} from '../../modules/service/tables';
import type { WorkOrderRow } from '../../modules/service/tables';
import { only } from '../../platform/database/queries';
import { drawPicture } from '../../simulator/picture';
import { demoUserId, MAIN_DEALER, OTHER_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoContext, DemoStep } from '../step';

interface Plan extends Partial<
  Pick<WorkOrderRow, 'priority' | 'fromCustomer' | 'durationMinutes'>
> {
  title: string;
  state: WorkOrderRow['state'];
  technician?: string;
  /** Days from the first start, and the hour by the technician's clock. */
  visit?: [days: number, hour: number];
}

const DONE: Plan = {
  title: 'Replace a failed power injector',
  state: 'done',
  technician: 'tech',
  visit: [-2, 10],
};
const PLANS: Plan[] = [
  DONE,
  {
    title: 'Camera drops out in the rain',
    state: 'on_site',
    technician: 'tech',
    visit: [0, 9],
    priority: 'high',
  },
  {
    title: 'Aim the entrance camera at the door',
    state: 'scheduled',
    technician: 'tech',
    visit: [0, 13],
  },
  {
    title: 'Yearly check and lens cleaning',
    state: 'scheduled',
    technician: 'tech',
    visit: [1, 10],
    durationMinutes: 120,
  },
  {
    title: 'Swap the recorder disk',
    state: 'scheduled',
    technician: 'aiko',
    visit: [0, 14],
    durationMinutes: 90,
  },
  {
    title: 'Move a camera for the new shelving',
    state: 'scheduled',
    technician: 'aiko',
    visit: [0, 15],
  },
  {
    title: 'Run a cable to the side gate',
    state: 'scheduled',
    technician: 'diego',
    visit: [2, 8],
    durationMinutes: 240,
  },
  { title: 'The picture at the back is too dark at night', state: 'open', fromCustomer: true },
  { title: 'Check the rack after a power cut', state: 'open', priority: 'urgent' },
];

const SIGNATURE: Strokes = [
  Array.from({ length: 40 }, (_, step) => [
    80 + step * 11,
    Math.round(120 + 60 * Math.sin(step * 0.9) * 0.95 ** step),
  ]),
];

const VISIT_RECORD: [WorkEventType, Partial<typeof workEvents.$inferInsert>][] = [
  ['on_site', {}],
  ['note', { text: 'Demo note: water had got into the injector under the eaves.' }],
  ['photo', {}],
  ['part', { text: 'PoE injector, 30 W', amount: 1 }],
  ['time', { amount: 45 }],
  ['signature', { text: 'Demo customer', strokes: SIGNATURE }],
  ['done', { text: 'Demo data. Replaced the injector and moved it indoors.', amount: 0 }],
];

/** The sites of monitored customers: those that the user looks after, or any of the dealer's. */
function sitesFor({ db }: DemoContext, dealerId: string, userId?: string) {
  const customersOf = (id: string) =>
    db
      .select({ id: technicianCustomers.customerId })
      .from(technicianCustomers)
      .where(eq(technicianCustomers.userId, id));
  return db
    .select({ siteId: sites.id, customerId: sites.customerId, dealerId: sites.dealerId })
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(
      and(
        eq(sites.dealerId, dealerId),
        isNull(sites.removedAt),
        eq(customers.monitoringConsent, true),
        userId ? inArray(customers.id, customersOf(userId)) : undefined,
      ),
    )
    .orderBy(sites.id);
}

async function recordVisit(
  { db }: DemoContext,
  order: WorkOrderRow,
  author: string,
): Promise<void> {
  const { id: workOrderId, dealerId, customerId } = order;
  const owner = { dealerId, customerId };
  for (const [index, [type, details]] of VISIT_RECORD.entries()) {
    const id = demoId(`${workOrderId} ${type}`);
    const at = DateTime.fromJSDate(order.startsAt ?? order.createdAt)
      .plus({ minutes: 8 * index })
      .toJSDate();
    await db.insert(workEvents).values({ id, workOrderId, ...owner, type, at, author, ...details });
    if (type === 'photo')
      await db
        .insert(workPhotos)
        .values({ id, ...owner, jpeg: await scaleToJpeg(drawPicture(), 640, {}) });
  }
}

async function addWorkOrder(
  context: DemoContext,
  dealer: typeof MAIN_DEALER,
  { technician, visit, ...plan }: Plan,
  number: number,
): Promise<void> {
  const { db, now, random, daysAgo } = context;
  const user = only(
    await db
      .select()
      .from(users)
      .where(eq(users.id, demoUserId(technician ?? 'admin', dealer))),
  );
  const places = await sitesFor(
    context,
    dealer.id,
    user.role === 'dealer_technician' ? user.id : undefined,
  );
  // A demo that has been in use may have none left.
  if (places.length === 0) return;
  const place = random.pick(places);
  const start =
    visit &&
    DateTime.fromJSDate(now, { zone: user.timezone })
      .startOf('day')
      .plus({ days: visit[0], hours: visit[1] });
  const values = {
    ...{ durationMinutes: 60, ...plan, ...place, number },
    id: demoId(`${dealer.tpp} ${plan.title}`),
    description: 'Demo data.',
    assigneeId: technician && user.id,
    startsAt: start?.toJSDate(),
    createdAt: daysAgo(4),
    closedAt: plan.state === 'done' ? start?.plus({ hours: 1 }).toJSDate() : undefined,
  };
  const order = only(await db.insert(workOrders).values(values).returning());

  await db
    .update(sites)
    .set({ notes: 'Demo note: park at the back, and ask at reception for the key to the rack.' })
    .where(and(eq(sites.id, order.siteId), eq(sites.notes, '')));

  const owner = { workOrderId: order.id, dealerId: order.dealerId, customerId: order.customerId };
  const author = plan.fromCustomer ? 'Demo customer' : nameOf(user);
  await db.insert(workEvents).values({
    ...owner,
    type: plan.fromCustomer ? 'reported' : 'created',
    at: order.createdAt,
    author,
  });
  if (plan.state === 'done') await recordVisit(context, order, author);
  const cameras = await db
    .select({ deviceId: devices.id })
    .from(devices)
    .where(
      and(eq(devices.siteId, order.siteId), eq(devices.kind, 'camera'), isNull(devices.removedAt)),
    )
    .orderBy(devices.online, devices.id)
    .limit(plan.fromCustomer ? 0 : 2);
  for (const camera of cameras) await db.insert(workOrderDevices).values({ ...owner, ...camera });
}

export const demoWorkOrders: DemoStep = {
  name: 'work-orders',
  async run(context) {
    const { db, now } = context;
    for (const [index, plan] of PLANS.entries())
      await addWorkOrder(context, MAIN_DEALER, plan, 1001 + index);
    await addWorkOrder(context, OTHER_DEALER, { ...DONE, technician: 'admin' }, 1001);

    // Last month's report is due, so the outbox and the customer's page soon show one.
    const [place] = await sitesFor(context, MAIN_DEALER.id);
    const month = DateTime.fromJSDate(now, { zone: 'UTC' }).startOf('month');
    if (place)
      await db.insert(reportRecipients).values({
        ...place,
        timeZone: 'UTC',
        month: month.minus({ months: 1 }).toFormat('yyyy-MM'),
        dueAt: month.toJSDate(),
      });
  },
};
