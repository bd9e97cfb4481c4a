import pWaitFor from 'p-wait-for';
import { CommandError } from './command-error';

/** Tries until `check` neither rejects nor gives false. */
export function waitUntil(
  what: string,
  check: () => Promise<unknown>,
  timeoutMs = 120_000,
  interval = 100,
): Promise<void> {
  const passes = async (): Promise<boolean> => (await check().catch(() => false)) !== false;
  const message = new CommandError(`Gave up waiting for ${what}.`);
  return pWaitFor(passes, { interval, timeout: { milliseconds: timeoutMs, message } });
}
