import { Registry } from '../extension';
import type { Context } from '../http/context';

interface DatabaseGauge {
  /** Without the prefix `portal_`. */
  name: string;
  help: string;
  read: (context: Context) => Promise<number>;
}

/** Figures that modules add to the metrics. Each is read at every scrape. */
export const gauges = new Registry<DatabaseGauge>();
