import type { DealerContext } from '../http/context';

interface Reading<Result> {
  running: Promise<void>;
  next?: Promise<Result>;
}

/**
 * Lets callers who would get the same figures share one reading. A change makes every open tab ask at
 * the same moment. Nothing is kept, and nobody joins a reading that began before they asked, so the
 * figures are as fresh as a reading of one's own.
 */
export function sharedRead<Result>(): (
  caller: Pick<DealerContext, 'actor' | 'language'> & { query?: unknown },
  read: () => Promise<Result>,
) => Promise<Result> {
  const readings = new Map<string, Reading<Result>>();

  function begin(key: string, read: () => Promise<Result>): Promise<Result> {
    const result = read();
    function forgetIfIdle(): void {
      if (!reading.next) readings.delete(key);
    }
    const reading: Reading<Result> = { running: result.then(forgetIfIdle, forgetIfIdle) };
    readings.set(key, reading);
    return result;
  }

  return ({ actor, language, query }, read) => {
    const { dealerId, customerIds, role, flags } = actor;
    const key = JSON.stringify([dealerId, customerIds, role, flags, language, query]);
    const reading = readings.get(key);
    if (!reading) return begin(key, read);
    reading.next ??= reading.running.then(() => begin(key, read));
    return reading.next;
  };
}
