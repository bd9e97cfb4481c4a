import { setTimeout as sleep } from 'node:timers/promises';
import { unwrapEnvelope } from '@portal/shared-contracts/api';
import type { AlertDetail } from '@portal/shared-contracts/alerts';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { waitUntil } from '@portal/tooling/processes';
import { startPostgres } from '@portal/tooling/servers/postgres';
import type { Page } from 'playwright';
import { openAs, PASSWORD, tableRows } from '../../support/actions';
import { withBrowser } from '../browser';
import { percentile } from '../figure';
import type { Figure, Scenario } from '../figure';
import { benchId, BRIDGES, CAMERAS_PER_BRIDGE, CUSTOMERS, seedLargeFleet } from '../large-fleet';

const ALERTS = '/cf/v1/dealer-management/alerts';
const MINUTES = 2;
const PAGE_READS = 240;
const OUTAGES = 5;

type Call = <Result>(path: string, token?: string, body?: object) => Promise<Result>;

const callTo =
  (origin: string): Call =>
  async <Result>(path: string, token?: string, body?: object) => {
    const reply = await fetch(origin + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    return unwrapEnvelope(reply.status, await reply.json()) as Result;
  };

function beat(call: Call, bridge: number, sequence: number, camerasDown = 0): Promise<unknown> {
  const devices = Array.from({ length: CAMERAS_PER_BRIDGE }, (_, camera) => ({
    serial: `C${bridge}-${camera}`,
    online: camera >= camerasDown,
  }));
  return call('/device/v1/heartbeat', `bench-${bridge}`, { sequence, devices });
}

/** Each heartbeat leaves on time whatever became of the others, so a backlog shows as lateness. */
async function reportEachMinute(call: Call): Promise<Figure[]> {
  const start = performance.now();
  const lateness = await Promise.all(
    Array.from({ length: BRIDGES * MINUTES }, async (_, index) => {
      const due = (index * MINUTE_MS) / BRIDGES;
      await sleep(due);
      await beat(call, index % BRIDGES, index + 2);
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

async function readFilteredPages(call: Call, token: string): Promise<Figure> {
  const times: number[] = [];
  for (let read = 0; read < PAGE_READS; read++) {
    const filters = [
      'type=ipc_offline',
      `customerId=${benchId(`customer ${read % CUSTOMERS}`)}`,
      `siteId=${benchId(`site ${read}`)}&type=box_offline`,
      'period=30d&page=3',
      'state=open',
      `customerId=${benchId(`customer ${read % CUSTOMERS}`)}&type=video_loss_started&period=30d`,
    ];
    const start = performance.now();
    await call(`${ALERTS}?${filters[read % filters.length]}`, token);
    times.push(performance.now() - start);
  }
  return {
    name: 'Filtered page of 1,000,000 alerts, p95',
    value: percentile(times, 95),
    unit: 'ms',
    target: 50,
  };
}

/** From the start of the engine's run that opens an alert, to its row in the browser, looked for every 100 ms. */
async function watchAlertsArrive(call: Call, token: string, page: Page): Promise<Figure> {
  await openAs(page, `/alerts?state=open&siteId=${benchId('site 0')}`);
  await page.getByText('Clear filters').waitFor();
  const delays: number[] = [];
  for (let down = 1; down <= OUTAGES; down++) {
    await beat(call, 0, BRIDGES * MINUTES + down + 1, down);
    await waitUntil('the alert', async () => (await tableRows(page).count()) === down);
    const seenAt = Date.now();
    const id = await tableRows(page).first().getAttribute('data-row-key');
    const { timeline } = await call<AlertDetail>(`${ALERTS}/${id}`, token);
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
    return await withBrowser(
      async (newPage, { url }) => {
        const call = callTo(url);
        await seedLargeFleet(postgres);
        const { token } = await call<{ token: string }>('/auth/', undefined, {
          tpp: 'TP1234567',
          username: 'admin',
          password: PASSWORD,
        });
        return [
          await readFilteredPages(call, token),
          ...(await reportEachMinute(call)),
          await watchAlertsArrive(call, token, await newPage()),
        ];
      },
      { DEMO: '1', DATABASE_URL: postgres.url, ALERT_OPEN_SECONDS: '1' },
    );
  } finally {
    await postgres.stop();
  }
};

export default scenario;
