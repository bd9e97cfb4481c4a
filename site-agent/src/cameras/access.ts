import type { SourceOutcome } from '@portal/shared-contracts/agent';

export interface Credentials {
  username: string;
  password: string;
}

/** The terms on which a camera is contacted. */
export interface Access {
  /** Left out while a refused password waits for its next try. */
  login?: Credentials;
  signal: AbortSignal;
  /** The most that one exchange may take. */
  timeoutMs: number;
}

/** Holds no text from the camera and no address, so it is safe to log. */
export class CameraFailure extends Error {
  constructor(readonly outcome: Exclude<SourceOutcome, 'connected'>) {
    super(outcome);
  }
}

export const outcomeOf = (error: unknown): CameraFailure['outcome'] =>
  error instanceof CameraFailure ? error.outcome : 'unreachable';

export const isRefusal = (error: unknown): boolean => outcomeOf(error) === 'password_refused';

/** For `catch`, where only a refused password may end the check. */
export function ignoreUnlessRefusal(error: unknown): undefined {
  if (isRefusal(error)) throw error;
  return undefined;
}

/**
 * Calls `cut` at the deadline or on abort, unless the returned function is called first.
 * Node 20's `AbortSignal.any` would leak with a signal that lives as long as ours.
 */
export function onDeadline({ signal, timeoutMs }: Access, cut: () => void): () => void {
  const timer = setTimeout(cut, timeoutMs);
  signal.addEventListener('abort', cut);
  return () => {
    clearTimeout(timer);
    signal.removeEventListener('abort', cut);
  };
}
