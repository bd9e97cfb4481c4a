import { DrizzleQueryError } from 'drizzle-orm';
import { faultOf } from './queries';

/** No connection could be had, whatever the cause. */
export class NoConnection extends Error {
  constructor(cause: unknown) {
    super('The database gave no connection', { cause });
  }
}

/** SQLSTATEs of a connection fault, a shutdown and a full server, then the system's socket errors. */
const LOST_CODE = /^(08...|57P0[123]|53300|E[A-Z_]{4,})$/;
/** node-postgres gives its own errors no code. */
const LOST_MESSAGE =
  /Connection terminated|not queryable|timeout exceeded when trying to connect|Query read timeout/;

/** Whether the database is away, as opposed to refusing this one query. */
export function isDatabaseAway(error: unknown): boolean {
  if (error instanceof NoConnection) return true;
  if (!(error instanceof DrizzleQueryError) || !error.cause) return false;
  const { code = '', message } = error.cause as NodeJS.ErrnoException;
  return LOST_CODE.test(code) || LOST_MESSAGE.test(message);
}

export const hasWaitedForLock = (error: unknown): boolean => faultOf(error).code === '55P03';

/** A statement, or its wait for a lock, ran into its time limit. */
export const hasTimedOut = (error: unknown): boolean =>
  faultOf(error).code === '57014' || hasWaitedForLock(error);
