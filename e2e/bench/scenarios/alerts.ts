import { setTimeout as sleep } from 'node:timers/promises';
import type { AlertDetail } from '@portal/shared-contracts/alerts';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { waitUntil } from '@portal/tooling/wait-until';
import type { Page } from 'playwright';
import { openAs, tableRows } from '../../support/actions';
import { withBrowser } from '../browser';
import { Client } from '../client';
import { percentile } from '../figure';
import type { Figure, Scenario } from '../figure';
import { prepareDatabase } from '../gateway';
import {
  benchId,
  BRIDGES,
  CAMERAS_PER_BRIDGE,
  cameraSerial,
  CUSTOMERS,
  seedLargeFleet,
} from '../large-fleet';

const ALERTS = '/cf/v1/dealer-management/alerts';
const MINUTES = 2;
const PAGE_READS = 240;
const WARM_UP_READS = 60;
const OUTAGES = 5;

function beat(origin: string, bridge: number, sequence: number, camerasDown = 0): Promise<unknown> {
  const devices = Array.from({ length: CAMERAS_PER_BRIDGE }, (_, camera) => ({
    serial: cameraSerial(bridge, camera),
    online: camera >= camerasDown,
  }));
  return new Client(origin, `bench-${bridge}`).call('/device/v1/heartbeat', { sequence, devices });
}

/** Each heartbeat leaves on time whatever became of the others, so a backlog shows as lateness. */
async function reportEachMinute(origin: string): Promise<Figure[]> {
  const start = performance.now();
  const lateness = await Promise.all(
    Array.from({ length: BRIDGES * MINUTES }, async (_, index) => {
      const due = (index * MINUTE_MS) / BRIDGES;
      await sleep(due);
      await beat(origin, index % BRIDGES, index + 2);
      return performance.now() - start - due;
    }),
  );
  return [
    {
      name: 'Heartbeat of 2,500 bridges a minute, p95',
      value: percentile(lateness, 95),
      unit: 'ms',
    },
    {
      name: 'Backlog: latest reply among the last 100',
      value: Math.max(...lateness.slice(-100)),
      unit: 'ms',
      target: 1000,
    },
  ];
}

async function readFilteredPages(admin: Client): Promise<Figure> {
  const times: number[] = [];
  for (let read = 0; read < WARM_UP_READS + PAGE_READS; read++) {
    const filters = [
      'type=ipc_offline',
      `customerId=${benchId('customer', read % CUSTOMERS)}`,
      `siteId=${benchId('site', read)}&type=box_offline`,
      'period=30d&page=3',
      'state=open',
      `customerId=${benchId('customer', read % CUSTOMERS)}&type=video_loss_started&period=30d`,
    ];
    times.push(await admin.time(`${ALERTS}?${filters[read % filters.length]}`));
  }
  return {
    name: 'Filtered page of 1,000,000 alerts, p95',
    value: percentile(times.slice(WARM_UP_READS), 95),
    unit: 'ms',
    target: 50,
  };
}

/** From the start of the engine's run that opens an alert, to its row in the browser, looked for every 100 ms. */
async function watchAlertsArrive(origin: string, admin: Client, page: Page): Promise<Figure> {
  await openAs(page, `/alerts?state=open&siteId=${benchId('site', 0)}`);
  await page.getByText('Clear filters').waitFor();
  const delays: number[] = [];
  for (let down = 1; down <= OUTAGES; down++) {
    await beat(origin, 0, BRIDGES * MINUTES + down + 1, down);
    await waitUntil('the alert', async () => (await tableRows(page).count()) === down);
    const seenAt = Date.now();
    const id = await tableRows(page).first().getAttribute('data-row-key');
    const { timeline } = await admin.call<AlertDetail>(`${ALERTS}/${id}`);
    delays.push(seenAt - Date.parse(timeline.at(-1)?.at ?? ''));
  }
  return {
    name: 'Opened alert on screen, slowest of 5',
    value: Math.max(...delays),
    unit: 'ms',
    target: 1000,
  };
}

const scenario: Scenario = async () => {
  const postgres = await startPostgres({ durable: true });
  try {
    await prepareDatabase(postgres.url);
    await seedLargeFleet(postgres);
    return await withBrowser(
      async (newPage, { url }) => {
        const admin = await Client.signIn(url, 'admin');
        return [
          await readFilteredPages(admin),
          ...(await reportEachMinute(url)),
          await watchAlertsArrive(url, admin, await newPage()),
        ];
      },
      { DEMO: '1', DEMO_SIMULATOR: '0', DATABASE_URL: postgres.url, ALERT_OPEN_SECONDS: '1' },
    );
  } finally {
    await postgres.stop();
  }
};

export default scenario;
