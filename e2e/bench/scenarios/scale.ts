import { startPostgres } from '@portal/tooling/servers/postgres';
import { API } from '../../support/devices';
import { ADMIN_CALLS, FIRST_PAGES, TECHNICIAN_CALLS } from '../calls';
import type { Call } from '../calls';
import { Client } from '../client';
import { percentile } from '../figure';
import type { Figure, Scenario } from '../figure';
import { prepareDatabase, withGateway } from '../gateway';
import type { Gateway } from '../gateway';
import { CUSTOMERS, seedLargeFleet } from '../large-fleet';

const CLIENTS = 10;
const READS_PER_CLIENT = 10;
const PAGE_ROUNDS = 20;
const WARM_UP_ROUNDS = 10;
const EXPORTED_ROWS = 1_000_000;

/** Ten clients make the same call back to back, with no pause. The first read of each isn't counted. */
async function underLoad(client: Client, { name, path }: Call, who = ''): Promise<Figure> {
  const lanes = Array.from({ length: CLIENTS }, async (_, lane) => {
    const times: number[] = [];
    for (let read = 0; read <= READS_PER_CLIENT; read++)
      times.push(await client.time(path(read * CLIENTS + lane)));
    return times.slice(1);
  });
  const times = (await Promise.all(lanes)).flat();
  return { name: `${who}${name}, p95`, value: percentile(times, 95), unit: 'ms', target: 100 };
}

/** The median time of each list's first page, for one client that reads them all in rounds. */
async function timeFirstPages({ url }: Gateway): Promise<number[]> {
  const admin = await Client.signIn(url, 'admin');
  const times = FIRST_PAGES.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + PAGE_ROUNDS; round++)
    for (const [index, { path }] of FIRST_PAGES.entries())
      times[index]?.push(await admin.time(path(round)));
  return times.map((list) => percentile(list.slice(WARM_UP_ROUNDS), 50));
}

async function exportAlerts(admin: Client, gateway: Gateway): Promise<Figure[]> {
  const start = performance.now();
  const resident = [gateway.residentMegabytes()];
  const sampling = setInterval(() => resident.push(gateway.residentMegabytes()), 250);
  let rows = -1;
  let firstRowsAt: number | undefined;
  try {
    for await (const chunk of (await admin.open(`${API}/alerts/export`)).setEncoding('latin1')) {
      rows += (chunk as string).split('\n').length - 1;
      if (rows > 0) firstRowsAt ??= performance.now();
    }
  } finally {
    clearInterval(sampling);
  }
  if (rows < EXPORTED_ROWS) throw new Error(`The export has only ${rows} rows.`);

  const name = `Export of ${rows.toLocaleString('en-US')} alerts`;
  const peak = Math.max(...(await Promise.all(resident)));
  return [
    { name: `${name}: first rows`, value: (firstRowsAt ?? NaN) - start, unit: 'ms' },
    { name: `${name}: last row`, value: (performance.now() - start) / 1000, unit: 's' },
    { name: `${name}: gateway's peak, resident`, value: peak, unit: 'MB', target: 400 },
  ];
}

const scenario: Scenario = async () => {
  const postgres = await startPostgres({ durable: true });
  try {
    await prepareDatabase(postgres.url);
    await seedLargeFleet(postgres, { end: CUSTOMERS / 10 });
    const atATenth = await withGateway(postgres.url, timeFirstPages);
    await seedLargeFleet(postgres, { first: CUSTOMERS / 10 });

    return await withGateway(postgres.url, async (gateway) => {
      const firstPages = await timeFirstPages(gateway);
      const figures = firstPages.map((time, index): Figure => ({
        name: `${FIRST_PAGES[index]?.name}: ${time.toFixed(1)} ms alone, against a tenth`,
        value: time / (atATenth[index] ?? NaN),
        unit: '×',
        target: 2,
      }));
      figures.push({
        name: 'The slowest first page, alone',
        value: Math.max(...firstPages),
        unit: 'ms',
        target: 50,
      });
      const admin = await Client.signIn(gateway.url, 'admin');
      const technician = await Client.signIn(gateway.url, 'tech');
      for (const call of ADMIN_CALLS) figures.push(await underLoad(admin, call));
      for (const call of TECHNICIAN_CALLS)
        figures.push(await underLoad(technician, call, 'Technician, '));
      return [...figures, ...(await exportAlerts(admin, gateway))];
    });
  } finally {
    await postgres.stop();
  }
};

export default scenario;
