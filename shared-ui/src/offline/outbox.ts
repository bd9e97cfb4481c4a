import { isApiError } from '@portal/shared-contracts/api';
import type { InputOf, OperationId, ResultOf } from '@portal/shared-contracts/api';
import type { Host } from '@portal/shared-contracts/host';
import { clear, createStore, del, set, values } from 'idb-keyval';
import { useEffect, useSyncExternalStore } from 'react';
import { useAccount, useHost } from '../core/host-context';

const RETRY_MS = 15_000;
/** The gateway's answers to a write that it will never take. Any other failure is tried again. */
const REFUSALS = [400, 403, 404, 409, 413];

interface Write<Id extends OperationId> {
  /** The operation must store a write once for each key, since a reply can be lost. */
  key: string;
  operation: Id;
  input: InputOf<Id>;
  file?: Blob;
}

export interface QueuedWrite<Id extends OperationId = OperationId> extends Write<Id> {
  userId: string;
  position: number;
  /** It stays, with what was typed, until the user discards it. */
  refusal?: string;
  /** A write that was sent is kept for as long as the page, since a screen may not have read it back yet. */
  result?: ResultOf<Id>;
}

const store = createStore('portal-outbox', 'writes');
const listeners = new Set<() => void>();
let sent: QueuedWrite[] = [];
let shown: QueuedWrite[] = [];
let sending = Promise.resolve();
let isDelivering = false;
let lastPosition = 0;

const inOrder = (writes: QueuedWrite[]): QueuedWrite[] =>
  writes.sort((a, b) => a.position - b.position);

async function publish(): Promise<void> {
  const waiting = await values<QueuedWrite>(store);
  shown = inOrder([
    ...sent,
    ...waiting.filter(({ key }) => !sent.some((each) => each.key === key)),
  ]);
  for (const listener of listeners) listener();
}

function send(
  { api }: Host,
  { operation, input, file }: QueuedWrite,
): Promise<QueuedWrite['result']> {
  const form = file && new FormData();
  if (file) form?.set('file', file);
  return api.call(operation, input, { form });
}

/** In order, stopping at the first that can't be sent, so that none overtakes another. */
async function sendWaiting(host: Host): Promise<void> {
  for (const write of inOrder(await values<QueuedWrite>(store))) {
    if (write.userId !== host.session.account.get()?.profile.id || write.refusal) continue;
    // Inside a customer, the gateway wouldn't find another customer's records.
    if (host.session.enteredCustomerId.get()) return;
    try {
      sent = [...sent, { ...write, result: await send(host, write) }];
      await del(write.key, store);
    } catch (error) {
      if (!isApiError(error) || !REFUSALS.includes(error.status)) return;
      const refusal = error.extra?.fields?.[0]?.message ?? error.message;
      await set(write.key, { ...write, refusal }, store);
    } finally {
      await publish();
    }
  }
}

function flush(host: Host): void {
  sending = sending
    .then(() => sendWaiting(host))
    .then(publish)
    .catch((error: unknown) => host.report(error, 'API'));
}

/** From now on, this tab sends what is waiting whenever it can, whichever screen is open. */
export function deliverOutbox(from: Host): void {
  if (isDelivering) return;
  isDelivering = true;
  const host = from.tab ?? from;
  const flushNow = (): void => flush(host);
  addEventListener('online', flushNow);
  setInterval(flushNow, RETRY_MS);
  host.bus.subscribe('reconnected', flushNow);
  host.session.account.subscribe(flushNow);
  flushNow();
}

/** Resolves once the write is safe on this device, and then sends it if there is a signal. */
export async function queueWrite<Id extends OperationId>(
  host: Host,
  write: Write<Id>,
): Promise<void> {
  lastPosition = Math.max(lastPosition + 1, Date.now());
  const userId = host.session.account.get()?.profile.id;
  await set(write.key, { ...write, userId, position: lastPosition }, store);
  await publish();
  flush(host.tab ?? host);
}

export const discardWrite = (key: string): Promise<void> => del(key, store).then(publish);

export const hasUnsentWrites = async (): Promise<boolean> => (await values(store)).length > 0;

export async function clearOutbox(): Promise<void> {
  sent = [];
  await clear(store);
  await publish();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The signed-in user's writes, oldest first. */
export function useOutbox(): QueuedWrite[] {
  const host = useHost();
  const userId = useAccount()?.profile.id;
  useEffect(() => deliverOutbox(host), [host]);
  return useSyncExternalStore(subscribe, () => shown).filter((write) => write.userId === userId);
}
