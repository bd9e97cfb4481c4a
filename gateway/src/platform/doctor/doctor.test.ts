import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { SMTPServer } from 'smtp-server';
import { TestGateway } from '../../testing';

const CLIENT = '198.51.100.9';

let gateway, gatewayUrl, config, original, proxy, proxyUrl;
/** What the proxy does to a request's headers. It answers by itself if this gives nothing. */
let passOn;

beforeAll(async () => {
  gateway = await TestGateway.start({ TRUST_PROXY: '127.0.0.1', LOG_LEVEL: 'silent' });
  gatewayUrl = await gateway.app.listen({ host: '127.0.0.1', port: 0 });
  ({ config } = gateway.services);
  original = { ...config };

  proxy = http.createServer((request, response) => {
    const headers = passOn(request.headers);
    if (!headers) return response.writeHead(301).end();
    http.get(gatewayUrl + request.url, { headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  proxyUrl = `http://127.0.0.1:${proxy.address().port}`;
});
beforeEach(() => {
  jest.restoreAllMocks();
  Object.assign(config, original, { PUBLIC_URL: proxyUrl, SMTP_URL: undefined });
  passOn = (headers) => ({ ...headers, 'x-forwarded-for': CLIENT });
});
afterAll(async () => {
  proxy.close();
  await gateway.stop();
});

const examine = () => gateway.operator.call('GET /platform/v1/doctor');

async function expectAdvice(name, advice) {
  const { ok, checks } = await examine();
  expect(ok).toBe(false);
  expect(checks).toContainEqual({ name, ok: false, fix: expect.stringContaining(advice) });
}

it('finds nothing to change behind a sound proxy', async () => {
  const { ok, checks } = await examine();
  expect(checks.map(({ name }) => name)).toEqual([
    'The database',
    'Mail',
    'File storage',
    'The public address',
    "Clients' addresses",
    'Live updates in browsers',
  ]);
  expect(ok).toBe(true);
});

describe('the public address', () => {
  it('must lead to this portal, and is sent no secret', async () => {
    let sent;
    passOn = (headers) => void (sent = JSON.stringify(headers));
    await expectAdvice('The public address', 'HTTP 301, but not from this portal');
    for (const secret of [config.PLATFORM_TOKEN, config.SESSION_SECRET])
      expect(sent).not.toContain(secret);
  });

  it('must speak what PUBLIC_URL says', async () => {
    config.PUBLIC_URL = proxyUrl.replace('http', 'https');
    await expectAdvice('The public address', "The gateway can't reach https://127.0.0.1");
  });

  it('must be encrypted in production, which also needs Stripe', async () => {
    config.demo = false;
    await expectAdvice('The public address', 'unencrypted');
    await expectAdvice('The secret key', 'STRIPE_SECRET_KEY');
  });
});

describe('a proxy', () => {
  const seenByNginx = {
    'x-forwarded-for': '172.18.0.1',
    'x-peer-address': '172.18.0.1',
    'x-peer-forwarded-for': CLIENT,
  };

  it("is named when nginx doesn't trust it", async () => {
    passOn = (headers) => ({ ...headers, ...seenByNginx });
    await expectAdvice("Clients' addresses", "172.18.0.1 isn't trusted");
  });

  it("is named when the gateway doesn't trust it", async () => {
    const untrusting = http.createServer((request, response) => {
      const headers = { ...request.headers, 'x-forwarded-for': CLIENT };
      gateway.app
        .inject({ url: '/healthz', headers, remoteAddress: '10.0.0.5' })
        .then((answer) => response.writeHead(200, answer.headers).end());
    });
    await once(untrusting.listen(0, '127.0.0.1'), 'listening');
    config.PUBLIC_URL = `http://127.0.0.1:${untrusting.address().port}`;
    await expectAdvice("Clients' addresses", "doesn't trust the proxy at 10.0.0.5").finally(() =>
      untrusting.close(),
    );
  });

  it("must not pass on a client's own claim", async () => {
    passOn = (headers) => headers;
    await expectAdvice("Clients' addresses", 'can claim any address');
  });

  it('must name its clients if it ends TLS', async () => {
    jest
      .spyOn(https, 'get')
      .mockImplementation((url, ...rest) => http.get(url.replace('https', 'http'), ...rest));
    config.PUBLIC_URL = proxyUrl.replace('http', 'https');
    passOn = (headers) => ({ ...headers, 'x-forwarded-for': '' });
    await expectAdvice("Clients' addresses", 'set the X-Forwarded-For header');
  });

  it('must pass on websockets', async () => {
    passOn = (headers) => ({ 'x-portal-probe': headers['x-portal-probe'] });
    await expectAdvice('Live updates in browsers', 'Upgrade');
  });

  it("tells a stranger nothing, who doesn't know the probe's token", async () => {
    const { headers } = await fetch(`${gatewayUrl}/healthz`, {
      headers: { 'x-portal-probe': 'guess' },
    });
    expect(headers.get('x-portal-probe')).toBeNull();
  });
});

it('tells a refused mail password from a mail server that is away', async () => {
  const smtp = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: (_, __, answer) => answer(new Error('Wrong password')),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  config.SMTP_URL = `smtp://me:secret@127.0.0.1:${smtp.server.address().port}?requireTLS=false`;
  await expectAdvice('Mail', 'Correct the user and password');

  await new Promise((resolve) => smtp.close(resolve));
  await expectAdvice('Mail', 'Check the host and port');
});

it("says when production's mail still goes to Mailpit", async () => {
  Object.assign(config, { demo: false, SMTP_URL: 'smtp://mailpit:1025' });
  await expectAdvice('Mail', 'none reaches anyone');
});

it("names the folder in which files can't be stored", async () => {
  const folder = path.join(config.DATA_DIR, 'files/status');
  await examine();
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  await expectAdvice('File storage', config.DATA_DIR);
});
