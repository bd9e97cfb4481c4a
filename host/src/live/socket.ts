import { LIVE_PING_INTERVAL_MS, LIVE_UNAUTHORIZED } from '@portal/shared-contracts/host';
import type { EventBus, Host, LiveMessage } from '@portal/shared-contracts/host';
import {
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  Observable,
  retry,
  switchMap,
  tap,
  timeout,
  TimeoutError,
  timer,
} from 'rxjs';
import { accountOf } from '../session/session';
import type { Session } from '../session/session';

/** Two pings missed. A connection can die without the browser noticing. */
const SILENCE_LIMIT_MS = 2.5 * LIVE_PING_INTERVAL_MS;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10_000;

/** Fails with the close event when the connection ends. */
function connect(): Observable<LiveMessage> {
  return new Observable((subscriber) => {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`);
    socket.onmessage = ({ data }: MessageEvent<string>) =>
      subscriber.next(JSON.parse(data) as LiveMessage);
    socket.onclose = (event) => subscriber.error(event);
    return () => {
      // Closing a socket that is still connecting makes the browser log a warning.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    };
  });
}

/** With jitter, so that a restarted gateway doesn't get every tab back at the same instant. */
const backoff = (attempt: number): number =>
  Math.min(FIRST_RETRY_MS * 2 ** (attempt - 1), LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);

/** Keeps a websocket open as the present user, and puts what it hears on the bus. */
export function keepConnected({
  bus,
  session,
  report,
}: {
  bus: EventBus;
  session: Session;
  report: Host['report'];
}): void {
  let wasInterrupted = false;

  function onInterruption(cause: unknown): void {
    wasInterrupted = true;
    if (cause instanceof TimeoutError)
      report(new Error('The websocket went silent'), 'WebSocketTimeout');
    if (cause instanceof CloseEvent && cause.code === LIVE_UNAUTHORIZED) session.recheck();
  }

  session.state.values
    .pipe(
      filter(({ status }) => status !== 'loading'),
      map((state) => accountOf(state)?.profile.id),
      distinctUntilChanged(),
      switchMap(() =>
        connect().pipe(
          timeout(SILENCE_LIMIT_MS),
          tap({ error: onInterruption }),
          retry({
            delay: (_, attempt) => merge(timer(backoff(attempt)), fromEvent(window, 'online')),
            resetOnSuccess: true,
          }),
        ),
      ),
    )
    .subscribe((message) => {
      if (wasInterrupted) bus.publish('reconnected', undefined);
      wasInterrupted = false;
      if (message.type === 'changed') bus.publish('changed', { topic: message.topic });
      if (message.type === 'released') bus.publish('released', undefined);
    });
}
