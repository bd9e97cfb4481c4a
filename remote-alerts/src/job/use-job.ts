import type { InputOf } from '@portal/shared-contracts/api';
import { stateAfter } from '@portal/shared-contracts/work-orders';
import type {
  EntryInput,
  WorkEvent,
  WorkOrderDetail,
  WorkState,
} from '@portal/shared-contracts/work-orders';
import { useAccount, useHost } from '@portal/shared-ui/core';
import { queueWrite, useOutbox } from '@portal/shared-ui/offline';
import type { QueuedWrite } from '@portal/shared-ui/offline';

const ENTRY = 'POST /cf/v1/dealer-management/work_orders/{id}/entries';
const PHOTO = 'POST /cf/v1/dealer-management/work_orders/{id}/photos';

type VisitWrite = QueuedWrite<typeof ENTRY | typeof PHOTO>;

/** An entry of the timeline, or one that this device holds and the timeline doesn't show yet. */
export interface Entry extends WorkEvent {
  workOrderId: string;
  write?: VisitWrite;
}

/** `crypto.randomUUID` is missing on plain-http addresses. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

function toEntry(write: VisitWrite, author: string): Entry {
  const body = write.operation === ENTRY ? (write.input as InputOf<typeof ENTRY>).body : undefined;
  return {
    ...{ id: write.key, key: write.key, write, author, starts_at: null },
    workOrderId: write.input.params.id,
    at: new Date(write.position).toISOString(),
    type: body?.type ?? 'photo',
    text: body?.text ?? null,
    amount: body?.amount ?? null,
    strokes: body?.strokes ?? null,
    is_late: write.result?.is_late ?? false,
  };
}

/** What this device has recorded of any visit, oldest first. */
export function useOwnEntries(): Entry[] {
  const profile = useAccount()?.profile;
  const writes = useOutbox().filter(({ operation }) => operation === ENTRY || operation === PHOTO);
  return (writes as VisitWrite[]).map((write) =>
    toEntry(write, `${profile?.first_name} ${profile?.last_name}`),
  );
}

export const isWaiting = ({ write }: Entry): boolean => !!write && !write.result && !write.refusal;

const notYetIn = (order: WorkOrderDetail, own: Entry[]): Entry[] =>
  own.filter(
    ({ workOrderId, key }) =>
      workOrderId === order.id && !order.timeline.some((event) => event.key === key),
  );

/** As it will be once the gateway has what this device holds. */
export const stateOf = (order: WorkOrderDetail, own: Entry[]): WorkState =>
  notYetIn(order, own)
    .filter(({ write, is_late }) => !write?.refusal && !is_late)
    .reduce((state, { type }) => stateAfter(state, type), order.state);

export interface Job {
  state: WorkState;
  entries: Entry[];
  record: (entry: EntryInput) => Promise<void>;
  addPhoto: (photo: Blob) => Promise<void>;
}

/** Everything goes by way of the outbox, so that it works alike with a signal and without. */
export function useJob(order: WorkOrderDetail): Job {
  const host = useHost();
  const own = useOwnEntries();
  const params = { id: order.id };
  const isOwnVisit = order.assignee?.id === useAccount()?.profile.id;
  const recording = () => ({
    key: newKey(),
    at: isOwnVisit ? new Date().toISOString() : undefined,
  });

  return {
    state: stateOf(order, own),
    entries: [
      ...order.timeline.map((event) => ({ ...event, workOrderId: order.id })),
      ...notYetIn(order, own),
    ],
    record(entry) {
      const body = { ...entry, ...recording() };
      return queueWrite(host, { key: body.key, operation: ENTRY, input: { params, body } });
    },
    addPhoto(file) {
      const query = recording();
      return queueWrite(host, { key: query.key, operation: PHOTO, input: { params, query }, file });
    },
  };
}
