import type { EventBus } from '@portal/shared-contracts/host';

/** About as long as the websocket takes to open on a slow network. */
const CONNECTING_MS = 1000;

/**
 * An early read can be older than the websocket, and nothing announces a change in between. So once
 * the screen has an old one, it reads again, as it does after a lost connection.
 */
export function catchUpAfterEarlyReads(bus: EventBus): (ageMs: number) => void {
  let timer: number | undefined;
  return (ageMs) => {
    if (ageMs < CONNECTING_MS) return;
    clearTimeout(timer);
    timer = setTimeout(() => bus.publish('reconnected', undefined));
  };
}
