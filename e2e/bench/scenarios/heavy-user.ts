import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { API } from '../../support/devices';
import { Client } from '../client';
import type { Figure, Scenario } from '../figure';
import { withGateway } from '../gateway';
import { benchId } from '../large-fleet';
import { Bystander } from '../load/bystander';
import { CAMERAS, IS_AT_REST, sized, untilTrue, withFleet } from '../load/fleet';

const BRIDGES = sized(1000);
const EXPORTS = 40;
const DEEP_PAGES = 20;
const DEEP_PAGES_MS = 8000;
const IMPORTED_ROWS = sized(10_000);
const CUSTOMER = `${API}/customers/${benchId('customer', 0)}`;

/** Gives how many seconds the caller is to wait: 0 if the call was served. */
async function servedOrPutOff(
  client: Client,
  ...call: Parameters<Client['send']>
): Promise<number> {
  const reply = await client.send(...call);
  await finished(reply.resume());
  if (reply.statusCode === 200) return 0;
  const seconds = Number(reply.headers['retry-after']);
  if (reply.statusCode === 429 && seconds > 0) return seconds;
  throw new Error(`${call[0]} answered ${reply.statusCode}`);
}

const times = <Result>(count: number, run: (index: number) => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: count }, (_, index) => run(index)));

function readDeepPages(user: Client): Promise<unknown> {
  const lastPage = Math.floor((BRIDGES * CAMERAS) / 100);
  const end = Date.now() + DEEP_PAGES_MS;
  return times(DEEP_PAGES, async (lane) => {
    const path = `${API}/devices?sort=site_name&limit=100&page=${lastPage - lane}`;
    while (Date.now() < end) if (await servedOrPutOff(user, path)) return;
  });
}

async function importWhileEditing(user: Client): Promise<void> {
  const rows = Array.from(
    { length: IMPORTED_ROWS },
    (_, row) =>
      `Camera ${row},NEW-${row},06${row.toString(16).padStart(10, '0')},camera,New ${Math.floor(row / 50)}`,
  );
  const form = new FormData();
  form.set('file', new Blob([['name,serial,mac,kind,site', ...rows].join('\r\n')]), 'devices.csv');
  const upload = new Response(form);
  const type = upload.headers.get('content-type') ?? '';
  const progress = { isOver: false };
  const importing = servedOrPutOff(
    user,
    `${CUSTOMER}/devices/import`,
    Buffer.from(await upload.arrayBuffer()),
    type,
  );

  await Promise.all([
    importing.finally(() => (progress.isOver = true)),
    // Each of these needs the lock that the import holds.
    times(12, async (lane) => {
      for (let edit = 0; !progress.isOver; edit++) {
        const mac = `0a${(lane * 1e6 + edit).toString(16).padStart(10, '0')}`;
        const device = { kind: 'camera', name: mac, serial: mac, mac, site_id: benchId('site', 0) };
        await sleep(1000);
        await servedOrPutOff(user, `${CUSTOMER}/devices`, device);
      }
    }),
  ]);
}

/** One user of a large dealer asks for far too much at once, in three ways. */
const scenario: Scenario = () =>
  withFleet({ bridges: BRIDGES }, (postgres) =>
    withGateway(postgres.url, async ({ url }): Promise<Figure[]> => {
      await untilTrue(postgres, IS_AT_REST);
      const user = await Client.signIn(url, 'admin');
      const bystander = await Bystander.arrive(url);
      const exporting = times(EXPORTS, () => servedOrPutOff(user, `${API}/devices/export`));
      return [
        ...(await bystander.during(`${EXPORTS} exports`, exporting)),
        {
          name: 'Exports told to try again',
          value: (await exporting).filter(Boolean).length,
          unit: '',
        },
        ...(await bystander.during(`${DEEP_PAGES} deep pages`, readDeepPages(user))),
        ...(await bystander.during('Import and edits', importWhileEditing(user))),
      ];
    }),
  );

export default scenario;
