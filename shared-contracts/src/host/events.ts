export type ToastKind = 'success' | 'error' | 'warning' | 'info';

/** What a change can be about. Screens that show such data read it again. */
export type Topic =
  'account' | 'customers' | 'devices' | 'alerts' | 'licenses' | 'revenue' | 'deliveries' | 'work';

/** Every event on the bus, with its payload. Events are only ever added. */
export interface BusEvents {
  toast: { kind: ToastKind; text: string; durationMs?: number };
  /** From the gateway's websocket, or from a remote that has just written. */
  changed: { topic: Topic };
  /** The websocket is back, and whatever happened meanwhile was missed. */
  reconnected: undefined;
  /** A package was released or rolled back. */
  released: undefined;
  /** The page scrolled; at most once in 100 ms. */
  scrolled: { y: number };
}

export interface EventBus {
  publish: <Type extends keyof BusEvents>(type: Type, payload: BusEvents[Type]) => void;
  /** Returns the function that ends the subscription. */
  subscribe: <Type extends keyof BusEvents>(
    type: Type,
    react: (payload: BusEvents[Type]) => void,
  ) => () => void;
}

/** What the gateway sends over `/ws`. It says what changed, never the data itself. */
export type LiveMessage =
  { type: 'changed'; topic: Topic } | { type: 'released' } | { type: 'ping' };

export const LIVE_PING_INTERVAL_MS = 20_000;
/** The websocket's close code for a session that has ended. */
export const LIVE_UNAUTHORIZED = 4401;
