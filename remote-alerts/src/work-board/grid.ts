import type { WorkOrder } from '@portal/shared-contracts/work-orders';
import { addDays, localTime } from '../work-orders/local-time';

const WORKING_HOURS = { first: 7, last: 18 };
const DEFAULT_TIME = '09:00';

export interface Technician {
  id: string;
  name: string;
}

/** A cell of the board. In a week it has no hour. */
export interface Slot {
  technician: Technician;
  day: string;
  hour?: string;
}

export type Position = [row: number, column: number];

const hourOf = (time: string): string => `${time.slice(0, 2)}:00`;

/** A row for each hour, wide enough for every visit, and a column for each technician. */
export function daySlots(
  day: string,
  technicians: Technician[],
  visits: WorkOrder[],
  timeZone: string,
): Slot[][] {
  const hours = visits.map(({ starts_at }) => parseInt(localTime(starts_at ?? 0, timeZone).time));
  const first = Math.min(WORKING_HOURS.first, ...hours);
  const last = Math.max(WORKING_HOURS.last, ...hours);
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const hour = `${String(first + index).padStart(2, '0')}:00`;
    return technicians.map((technician) => ({ technician, day, hour }));
  });
}

/** A row for each technician, and a column for each day. */
export const weekSlots = (monday: string, technicians: Technician[]): Slot[][] =>
  technicians.map((technician) =>
    Array.from({ length: 7 }, (_, index) => ({ technician, day: addDays(monday, index) })),
  );

export function isIn({ technician, day, hour }: Slot, order: WorkOrder, timeZone: string): boolean {
  if (!order.starts_at || order.assignee?.id !== technician.id) return false;
  const start = localTime(order.starts_at, timeZone);
  return start.day === day && (!hour || hour === hourOf(start.time));
}

/** A visit keeps its time of day, unless it goes to another hour. */
export function startIn({ day, hour }: Slot, order: WorkOrder, timeZone: string): string {
  const time = order.starts_at ? localTime(order.starts_at, timeZone).time : undefined;
  const keepsTime = time && (!hour || hour === hourOf(time));
  return `${day}T${keepsTime ? time : (hour ?? DEFAULT_TIME)}`;
}

const ARROWS: Partial<Record<string, Position>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Undefined for a key that is no arrow. At an edge it stays. */
export function positionAfter(
  key: string,
  [row, column]: Position,
  slots: Slot[][],
): Position | undefined {
  const [down, right] = ARROWS[key] ?? [];
  if (down === undefined || right === undefined) return undefined;
  return slots[row + down]?.[column + right] ? [row + down, column + right] : [row, column];
}
