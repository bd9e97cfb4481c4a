import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { PASSWORD } from '../../support/actions';
import { API } from '../../support/devices';
import { percentile } from '../figure';
import type { Figure } from '../figure';
import { withGateway } from '../gateway';

const BOOK = { customers: 400, devices: 9000 };
const READ_EVERY_MS = 50;
const IDLE_MS = 5000;

/** Each customer has two sites, and each site a bridge with its cameras. */
function book(tag: string, times: number): Blob {
  const sites = 2 * times * BOOK.customers;
  const lines = Array.from({ length: times * BOOK.devices }, (_, index) => {
    const site = index % sites;
    const customer = `${tag}${site >> 1}`;
    const mac = `02${index.toString(16).padStart(10, '0')}`;
    const device = index < sites ? 'Rack,bridge,' : `Camera ${index},camera,Rack`;
    return `Customer ${customer},Owner,${customer}@bench.example,Site ${site % 2},S-${index},${mac},${device}`;
  });
  return new Blob([
    ['Customer,Contact,Email,Site,Serial,MAC,Name,Kind,Bridge', ...lines].join('\r\n'),
  ]);
}

async function signIn(url: string, tpp: string) {
  async function call<Result>(path: string, init: RequestInit): Promise<Result> {
    const reply = await fetch(url + path, init);
    if (!reply.ok) throw new Error(`${path} answered: ${(await reply.text()).slice(0, 300)}`);
    return ((await reply.json()) as { ret: Result }).ret;
  }
  const { token } = await call<{ token: string }>('/auth/', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ tpp, username: 'admin', password: PASSWORD }),
  });
  const headers = { authorization: `Bearer ${token}` };
  return <Result>(path: string, body?: FormData) =>
    call<Result>(API + path, { headers, body, method: body ? 'POST' : 'GET' });
}

async function measure(url: string): Promise<Figure[]> {
  const importer = await signIn(url, 'TP1234567');
  const neighbour = await signIn(url, 'TP7654321');

  /** The p95 of the other dealer's lists while `work` runs. A slow answer delays no later read. */
  async function listP95(work: Promise<unknown>): Promise<number> {
    const reads: Promise<number>[] = [];
    const timer = setInterval(() => {
      const start = performance.now();
      const list = reads.length % 2 ? '/devices' : '/customers';
      reads.push(neighbour(list).then(() => performance.now() - start));
    }, READ_EVERY_MS);
    await work.finally(() => clearInterval(timer));
    return percentile(await Promise.all(reads), 95);
  }

  async function seconds(file: Blob, dryRun: boolean, devices: number): Promise<number> {
    const form = new FormData();
    form.set('file', file, 'book.csv');
    const start = performance.now();
    const { added } = await importer<{ added: { devices: number } }>(
      `/imports?dry_run=${dryRun}`,
      form,
    );
    if (added.devices !== devices) throw new Error(`The import added ${added.devices} devices.`);
    return (performance.now() - start) / 1000;
  }

  async function previewAndImport(tag: string, times: number) {
    const file = book(tag, times);
    const preview = await seconds(file, true, times * BOOK.devices);
    return { preview, commit: await seconds(file, false, times * BOOK.devices) };
  }

  // Long enough for the gateway's code to be compiled.
  await listP95(sleep(3 * IDLE_MS));
  const idle = await listP95(sleep(IDLE_MS));
  const small = await previewAndImport('a', 1);
  const large = await previewAndImport('b', 5);
  const busy = await listP95(previewAndImport('c', 1).then(() => previewAndImport('d', 5)));

  return [
    {
      name: 'Preview 400 customers with 9,000 devices',
      value: small.preview,
      unit: 's',
      target: 2,
    },
    { name: 'Import them', value: small.commit, unit: 's', target: 10 },
    { name: 'Preview five times that', value: large.preview / small.preview, unit: '×', target: 6 },
    { name: 'Import five times that', value: large.commit / small.commit, unit: '×', target: 6 },
    { name: "Another dealer's lists, idle: p95", value: idle, unit: 'ms' },
    { name: 'The same during both imports', value: busy / idle, unit: '×', target: 3 },
  ];
}

export default async function wholeBook(): Promise<Figure[]> {
  const postgres = await startPostgres({ durable: true });
  return withGateway(postgres.url, ({ url }) => measure(url)).finally(postgres.stop);
}
