import type { Failure, FailureReason } from '@portal/shared-contracts/integrations';
import { cleanLine, HOUR_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { clip } from './clip';

const MAX_DETAIL_LENGTH = 200;
const FIRST_DELAY_MS = 4 * SECOND_MS;
const LONGEST_DELAY_MS = 3 * HOUR_MS;
const TEMPORARY: readonly FailureReason[] = [
  'unreachable',
  'timed_out',
  'rate_limited',
  'receiver_error',
];

/** Why an attempt failed, in terms that a dealer can act on. */
export class DeliveryFailure extends Error {
  readonly failure: Failure;
  readonly isTemporary: boolean;

  constructor(
    reason: FailureReason,
    detail = '',
    /** What an HTTP receiver answered, and the pause that it asked for. */
    readonly answer: { status?: number; retryAfterMs?: number } = {},
  ) {
    super(reason);
    const printable = cleanLine(detail.replace(/\p{Cc}/gu, ' '));
    this.failure = { reason, detail: clip(printable, MAX_DETAIL_LENGTH) };
    this.isTemporary = TEMPORARY.includes(reason);
  }
}

/** Undefined if the attempt succeeds. Any other error is the gateway's own, and is thrown. */
export async function failureOf(attempt: Promise<unknown>): Promise<DeliveryFailure | undefined> {
  try {
    await attempt;
    return undefined;
  } catch (error) {
    if (error instanceof DeliveryFailure) return error;
    throw error;
  }
}

/** The wait triples with each failed attempt, unless the receiver has named one. */
export function retryTime(now: Date, attempts: number, { answer }: DeliveryFailure): Date {
  const delay = answer.retryAfterMs ?? FIRST_DELAY_MS * 3 ** (attempts - 1);
  return new Date(now.getTime() + Math.min(delay, LONGEST_DELAY_MS));
}
