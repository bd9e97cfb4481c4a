import { DAY_MS } from '@portal/shared-contracts/rules';
import { isWorking, stateAfter, WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import type { EntryInput } from '@portal/shared-contracts/work-orders';
import { and, eq } from 'drizzle-orm';
import { invalidInput, notFound, unscoped } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { workEvents, workOrders, workPhotos } from '../tables';
import type { WorkOrderRow } from '../tables';
import { devicesOf } from './detail';
import { tellOfChange } from './notices';
import { finish, saveWorkOrder, toInstant } from './planning';
import { tooManyEntries, tooManyPhotos } from './refusals';
import { addToTimeline } from './timeline';

type Entry = Omit<EntryInput, 'type'> &
  ({ type: EntryInput['type'] } | { type: 'photo'; jpeg: Buffer });
type Event = typeof workEvents.$inferSelect;

/** How long a phone may hold a visit, after its technician has lost the work order. */
const LATE_ENTRY_MS = 30 * DAY_MS;

const NEEDED: Partial<Record<Entry['type'], ('text' | 'amount' | 'strokes')[]>> = {
  note: ['text'],
  time: ['amount'],
  part: ['text', 'amount'],
  signature: ['text', 'strokes'],
};

function requireComplete(entry: Entry): void {
  const missing = (NEEDED[entry.type] ?? []).filter((field) => !entry[field]?.toString());
  if (missing.length > 0)
    throw invalidInput(missing.map((field) => ({ field, wording: 'validation.required' })));
}

/** When the user stopped being the work order's technician: never, while they still are. */
function releasedAt(
  order: WorkOrderRow,
  events: Event[],
  userId: string,
): Date | 'never' | undefined {
  if (order.assigneeId === userId) return order.closedAt ?? 'never';
  const changes = events.filter(({ type }) => type === 'assigned' || type === 'unassigned');
  const own = changes.findLastIndex((change) => change.userId === userId);
  return own < 0 ? undefined : changes[own + 1]?.at;
}

async function store(
  context: DealerContext,
  order: WorkOrderRow,
  entry: Entry,
  isLate: boolean,
): Promise<void> {
  const { db, now, actor } = context;
  const { type, key, text, strokes } = entry;
  // A phone's clock may be wrong.
  const recordedAt = entry.at ? toInstant(entry.at, actor.timeZone) : now;
  const at = new Date(Math.min(Math.max(+recordedAt, +order.createdAt), +now));
  const state = isLate ? order.state : stateAfter(order.state, type);
  const devices = type === 'done' ? (await devicesOf(context, [order.id]))(order.id) : [];
  const amount =
    type === 'done' ? devices.filter((each) => isWorking(each) === false).length : entry.amount;

  const id = await addToTimeline(context, order, type, { key, at, text, amount, strokes, isLate });
  const { dealerId, customerId } = order;
  if ('jpeg' in entry)
    await db.insert(workPhotos).values({ id, dealerId, customerId, jpeg: entry.jpeg });
  if (state === order.state) return;
  if (state === 'done') return finish(context, order, state);
  await tellOfChange(context, order, await saveWorkOrder(context, order, { state }));
}

/**
 * Stores an entry once, however often it is sent. What was recorded without a signal is never refused
 * because the work order has moved on: it is kept as late, even if the customer is out of scope by now.
 */
export function recordEntry(
  context: DealerContext,
  id: string,
  entry: Entry,
): Promise<{ is_late: boolean }> {
  const { db, now, actor } = context;
  requireComplete(entry);
  return unscoped(db, async () => {
    const [order] = await db
      .select()
      .from(workOrders)
      .where(and(eq(workOrders.id, id), eq(workOrders.dealerId, actor.dealerId)))
      .for('no key update');
    if (!order) throw notFound();
    const events = await db
      .select()
      .from(workEvents)
      .where(eq(workEvents.workOrderId, id))
      .orderBy(workEvents.position);
    const isOwnSession = !actor.apiKey && !actor.enteredCustomerId;
    const released = isOwnSession ? releasedAt(order, events, actor.userId) : undefined;
    const wasTechnician = released instanceof Date && +now - +released < LATE_ENTRY_MS;
    const isInScope = actor.customerIds?.includes(order.customerId) ?? true;
    if (!wasTechnician && !isInScope) throw notFound();

    const repeated = entry.key && events.find(({ key }) => key === entry.key);
    if (repeated) return { is_late: repeated.isLate };
    if (events.length >= WORK_LIMITS.entries) throw tooManyEntries();
    if (
      entry.type === 'photo' &&
      events.filter(({ type }) => type === 'photo').length >= WORK_LIMITS.photos
    )
      throw tooManyPhotos();

    // Without `at`, it is a deliberate act, such as a dispatcher's who once had the work order too.
    const isDeliberate = !entry.at && isInScope;
    const isLate = order.closedAt !== null || (wasTechnician && !isDeliberate);
    await store(context, order, entry, isLate);
    return { is_late: isLate };
  });
}
