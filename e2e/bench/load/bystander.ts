import { setTimeout as sleep } from 'node:timers/promises';
import { API } from '../../support/devices';
import { Client } from '../client';
import { percentile } from '../figure';
import type { Figure } from '../figure';

const PAUSE_MS = 100;
/** Enough for the gateway's code to be compiled. A cold idle figure would flatter every ratio. */
const WARM_UP_ROUNDS = 400;
const IDLE_MS = 10_000;
const CALLS = ['list', 'note', 'readiness'] as const;

type Times = Record<(typeof CALLS)[number], number[]>;

/** The demo's other dealer, who has no part in the trouble: reads a list, and writes a note on an alert. */
export class Bystander {
  private idle?: Times;

  private constructor(
    private readonly client: Client,
    private readonly alertId: string,
  ) {}

  /** Measures the idle gateway too. */
  static async arrive(origin: string): Promise<Bystander> {
    const client = await Client.signIn(origin, 'admin', 'TP7654321');
    const { results } = await client.call<{ results: { id: string }[] }>(`${API}/alerts`);
    const bystander = new Bystander(client, results.at(-1)?.id ?? '');
    for (let round = 0; round < WARM_UP_ROUNDS; round++)
      await bystander.timeUntil(Promise.resolve(), 0);
    bystander.idle = await bystander.timeUntil(sleep(IDLE_MS));
    return bystander;
  }

  /** The p95 of each call until the trouble is over, as a ratio to that on the idle gateway. */
  async during(label: string, trouble: Promise<unknown>): Promise<Figure[]> {
    const times = await this.timeUntil(trouble);
    return CALLS.map((call) => {
      const [busy, idle] = [percentile(times[call], 95), percentile(this.idle?.[call] ?? [], 95)];
      return call === 'readiness'
        ? { name: `${label}: /readyz, slowest`, value: Math.max(...times[call]), unit: 'ms' }
        : {
            name: `${label}: another's ${call}, p95 ${busy.toFixed(0)} ms, idle ${idle.toFixed(0)}`,
            value: busy / idle,
            unit: '×',
            target: 3,
          };
    });
  }

  private async timeUntil(end: Promise<unknown>, pauseMs = PAUSE_MS): Promise<Times> {
    const times: Times = { list: [], note: [], readiness: [] };
    const progress = { isOver: false };
    const ending = end.finally(() => (progress.isOver = true));
    const reading = async (): Promise<void> => {
      do {
        times.list.push(await this.client.time(`${API}/customers`));
        times.note.push(
          await this.client.time(`${API}/alerts/notes`, { ids: [this.alertId], note: 'Seen' }),
        );
        times.readiness.push(await this.client.time('/readyz'));
        await sleep(pauseMs);
      } while (!progress.isOver);
    };
    await Promise.all([ending, reading()]);
    return times;
  }
}
