import { startPostgres } from '@portal/tooling/servers/postgres';
import { request } from 'playwright/test';
import type { APIRequestContext } from 'playwright/test';
import { PASSWORD } from '../../support/actions';
import { API, createCustomerWithSite } from '../../support/devices';
import { startPortal } from '../../support/portal';
import type { Figure } from '../figure';

const ROWS = 10_000;
const DEVICES_PER_SITE = 50;

/** 200 new sites, each with a bridge and its cameras. */
function deviceList(): Buffer {
  const lines = Array.from({ length: ROWS }, (_, index) => {
    const mac = `02${index.toString(16).padStart(10, '0')}`;
    const site = `Site ${Math.floor(index / DEVICES_PER_SITE)}`;
    return index % DEVICES_PER_SITE === 0
      ? `Rack,S-${index},${mac},bridge,${site},`
      : `Camera ${index},S-${index},${mac},camera,${site},Rack`;
  });
  return Buffer.from(['name,serial,mac,kind,site,bridge', ...lines].join('\r\n'));
}

async function measure(client: APIRequestContext): Promise<Figure[]> {
  await client.post('/auth/', {
    data: { tpp: 'TP1234567', username: 'admin', password: PASSWORD },
  });
  const { customerId } = await createCustomerWithSite(client);
  const file = { name: 'devices.csv', mimeType: 'text/csv', buffer: deviceList() };

  async function seconds(dryRun: boolean, expected: number): Promise<number> {
    const start = performance.now();
    const reply = await client.post(
      `${API}/customers/${customerId}/devices/import?dry_run=${dryRun}`,
      {
        multipart: { file },
      },
    );
    const { ret } = (await reply.json()) as { ret: { rows: unknown[]; created: number } | null };
    if (ret?.rows.length !== ROWS || ret.created !== expected)
      throw new Error(`The import answered: ${(await reply.text()).slice(0, 300)}`);
    return (performance.now() - start) / 1000;
  }

  return [
    { name: 'Preview 10,000 rows', value: await seconds(true, 0), unit: 's', target: 3 },
    { name: 'Commit them', value: await seconds(false, ROWS), unit: 's', target: 10 },
    {
      name: 'Commit them again, which adds nothing',
      value: await seconds(false, 0),
      unit: 's',
      target: 10,
    },
  ];
}

export default async function deviceImport(): Promise<Figure[]> {
  const postgres = await startPostgres({ durable: true });
  try {
    const portal = await startPortal({
      DATABASE_URL: postgres.url,
      DEMO: '1',
      DEMO_SIMULATOR: '0',
    });
    const client = await request.newContext({ baseURL: portal.url });
    return await measure(client).finally(() => client.dispose().then(portal.stop));
  } finally {
    await postgres.stop();
  }
}
