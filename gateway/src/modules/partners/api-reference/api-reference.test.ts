import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { LANGUAGES } from '@portal/shared-contracts/i18n';
import { operations } from '@portal/shared-contracts/operations';
import { TestGateway } from '../../../testing';
import { visit } from '../../../testing/browsing';
import { TestSite } from '../../../testing/test-site';
import { readChapters } from '../guide/chapters';

const API = '/cf/v1/dealer-management';

let gateway;
beforeAll(async () => void (gateway = await TestGateway.start({ OUTBOUND_ALLOW: '127.0.0.1/32' })));
afterAll(() => gateway.stop());

it('describes every operation on some page, with its fields and who may call it', async () => {
  const overview = (await visit(gateway, '/guide/api')).body;
  let pages = '';
  for (const [address] of overview.matchAll(/\/guide\/api\?subject=[\w.]+/g))
    pages += (await visit(gateway, address)).body;
  expect(Object.keys(operations).filter((id) => !pages.includes(`${id}</code>`))).toEqual([]);

  const { body } = await visit(gateway, '/guide/api?subject=api_keys');
  expect(body).toContain('<code>results[].customers[].name</code>');
  expect(body).toContain('no API key');
  expect(body).not.toContain('Any API key');
});

async function exampleIn(language) {
  const chapters = await readChapters(language);
  return /```js\n(.*?)```/s.exec(chapters.find(({ slug }) => slug === '81-api').markdown)[1];
}

it("opens one ticket with the guide's example, although the ticket system fails once and the event repeats", async () => {
  const [example, translated] = await Promise.all(LANGUAGES.map(exampleIn));
  expect(translated).toBe(example);

  const tickets = new Map();
  let isDown = true;
  const desk = createServer(async (request, response) => {
    if (!isDown) tickets.set(request.url, await json(request));
    response.writeHead(isDown ? 500 : 200).end(JSON.stringify({ number: tickets.size }));
    isDown = false;
  }).listen(0, '127.0.0.1');
  await once(desk, 'listening');

  // The example's library refuses an event whose time is far from the real one.
  gateway.setTime(new Date());
  const site = await TestSite.create(gateway);
  const admin = await gateway.signIn('admin');
  const key = await admin.call(`POST ${API}/api_keys`, { body: { name: 'Desk', access: 'write' } });
  const endpoint = await admin.call(`POST ${API}/webhooks`, {
    body: { url: 'http://127.0.0.1:1/', events: ['alert.opened'] },
  });
  const program = spawn(process.execPath, ['--input-type=module', '--eval', example], {
    cwd: __dirname,
    env: {
      PORT: '0',
      WEBHOOK_SECRET: endpoint.secret,
      PORTAL_URL: await gateway.app.listen({ port: 0, host: '127.0.0.1' }),
      PORTAL_KEY: key.secret,
      TICKETS_URL: `http://127.0.0.1:${desk.address().port}/tickets`,
    },
  });

  try {
    const url = `http://127.0.0.1:${/\d+/.exec(await once(program.stdout, 'data'))}/`;
    await admin.call(`PATCH ${API}/webhooks/{id}`, { params: endpoint, body: { url } });
    expect((await fetch(url, { method: 'POST', body: '{"type":"alert.opened"}' })).status).toBe(
      400,
    );

    site.camerasDown.add(site.cameras[0]);
    for (let attempt = 0; attempt < 2; attempt++) {
      await site.pass(1);
      await gateway.runJobs();
    }
    const deliveries = () =>
      admin.call(`GET ${API}/webhook_deliveries`, { query: { webhookId: endpoint.id } });
    const [delivery] = (await deliveries()).results;
    expect(delivery).toMatchObject({ state: 'delivered', attempts: 2 });
    await admin.call(`POST ${API}/webhook_deliveries/{id}/replay`, { params: delivery });
    await gateway.runJobs();
    expect((await deliveries()).results[0].state).toBe('delivered');

    const [{ id }] = await site.alerts();
    const { timeline } = await admin.call(`GET ${API}/alerts/{id}`, { params: { id } });
    expect([...tickets]).toMatchObject([[`/tickets/${id}`, { priority: 'major' }]]);
    expect(timeline.filter(({ type }) => type === 'note')).toMatchObject([
      { author: 'Desk', note: 'Ticket 1' },
    ]);
  } finally {
    program.kill();
    desk.close();
  }
});
