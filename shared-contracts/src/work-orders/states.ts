import type { Device } from '../devices/schemas';

/** In the order in which a work order goes through them. */
export const WORK_STATES = [
  'open',
  'scheduled',
  'on_the_way',
  'on_site',
  'done',
  'cancelled',
] as const;
export type WorkState = (typeof WORK_STATES)[number];

export const isFinished = (state: WorkState): boolean => state === 'done' || state === 'cancelled';

export const WORK_PRIORITIES = ['urgent', 'high', 'normal', 'low'] as const;
export type WorkPriority = (typeof WORK_PRIORITIES)[number];

/** The entries that move a work order on. */
export const WORK_STEPS = ['on_the_way', 'on_site', 'done'] as const;
export type WorkStep = (typeof WORK_STEPS)[number];

/** What a technician records of a visit, apart from photos. */
export const ENTRY_TYPES = [...WORK_STEPS, 'note', 'time', 'part', 'signature'] as const;

export const WORK_EVENT_TYPES = [
  ...ENTRY_TYPES,
  'photo',
  'created',
  'reported',
  'edited',
  'assigned',
  'unassigned',
  'scheduled',
  'unscheduled',
  'cancelled',
] as const;
export type WorkEventType = (typeof WORK_EVENT_TYPES)[number];

/** Steps only go forward, and leave a finished work order as it is. */
export function stateAfter(state: WorkState, type: WorkEventType): WorkState {
  const step = WORK_STEPS.find((each) => each === type);
  return step && WORK_STATES.indexOf(step) > WORK_STATES.indexOf(state) ? step : state;
}

/** By the device's own reports. Null while the customer's access level hides them. */
export const isWorking = ({ status, fault }: Pick<Device, 'status' | 'fault'>): boolean | null =>
  status && status === 'online' && !fault;

/** `unplanned` lacks a technician or a time. `overdue` should have begun by now. */
export const WORK_VIEWS = ['unfinished', 'unplanned', 'overdue'] as const;

export const workOrderNumber = (number: number): string => `WO-${number}`;

export const WORK_LIMITS = {
  title: 120,
  text: 2000,
  linked: 200,
  minutes: 24 * 60,
  quantity: 10_000,
  entries: 300,
  photos: 30,
  photoBytes: 15 * 2 ** 20,
  /** Of a stored photo's longer side, in pixels. */
  photoSide: 1600,
  signatureStrokes: 200,
  signaturePoints: 4000,
} as const;

export const DEFAULT_VISIT_MINUTES = 60;

/** A signature's points are whole numbers within this box. */
export const SIGNATURE_BOX = { width: 600, height: 240 } as const;
export type Strokes = [x: number, y: number][][];

/** For an SVG or a PDF. A single point becomes a dot. */
export const signaturePath = (strokes: Strokes): string =>
  strokes
    .map(
      (points) =>
        `M${[...points.slice(0, 1), ...points].map((point) => point.join(' ')).join('L')}`,
    )
    .join('');
