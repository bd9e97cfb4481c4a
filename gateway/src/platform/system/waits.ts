import { Histogram } from 'prom-client';

export const waitSeconds = new Histogram({
  name: 'portal_wait_seconds',
  help: 'Time spent waiting for a connection or a turn',
  labelNames: ['queue'],
  buckets: [0.001, 0.01, 0.05, 0.25, 1, 5, 10],
  registers: [],
});

/** Call the result when the wait is over. */
export const startWait = (queue: string): (() => void) => waitSeconds.startTimer({ queue });
