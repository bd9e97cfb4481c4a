import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { CreateBucketCommand, HeadObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { MAX_LOGO_BYTES, MINUTE_MS } from '@portal/shared-contracts/rules';
import { DEMO_PASSWORD, demoId, TestCustomers, TestGateway } from './testing';
import { visit } from './testing/browsing';
import { pngOf, uploadLogo } from './testing/logos';

// `npm run test:full -- servers` starts Mailpit and SeaweedFS, and says where they are.
const { mailpit, seaweedfs } = JSON.parse(process.env.TEST_SERVERS);
const BASE = '/cf/v1/dealer-management';
const Bucket = 'logos';

/** Stands between the gateway and a server, so that the server can be down. */
async function switchedLine(port) {
  const sockets = new Set();
  let isUp = true;
  const server = createServer((near) => {
    if (!isUp) return near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    setUp(next) {
      isUp = next;
      sockets.forEach((socket) => socket.destroy());
    },
  };
}

const s3 = new S3Client({
  region: 'us-east-1',
  endpoint: `http://127.0.0.1:${seaweedfs.port}`,
  forcePathStyle: true,
  credentials: seaweedfs.credentials,
});

let gateway, admin, smtpLine, s3Line;
beforeAll(async () => {
  [smtpLine, s3Line] = [await switchedLine(mailpit.smtpPort), await switchedLine(seaweedfs.port)];
  await s3.send(new CreateBucketCommand({ Bucket }));
  gateway = await TestGateway.start({
    LOG_LEVEL: 'silent',
    SMTP_URL: `smtp://127.0.0.1:${smtpLine.port}`,
    S3_BUCKET: Bucket,
    S3_ENDPOINT: `http://127.0.0.1:${s3Line.port}`,
    S3_ACCESS_KEY_ID: seaweedfs.credentials.accessKeyId,
    S3_SECRET_ACCESS_KEY: seaweedfs.credentials.secretAccessKey,
  });
  admin = await gateway.signIn('admin');
});
afterAll(async () => {
  await gateway.stop();
  for (const line of [smtpLine, s3Line]) line.setUp(false);
  s3.destroy();
});

const fromMailpit = async (path) => (await fetch(`${mailpit.url}/api/v1/${path}`)).json();
async function receivedBy(address) {
  await gateway.runJobs();
  const { messages } = await fromMailpit(`search?query=to:${address}`);
  return Promise.all(messages.map(({ ID }) => fromMailpit(`message/${ID}`)));
}
async function conditionOf(component) {
  gateway.advance(MINUTE_MS);
  const { components } = await gateway.anonymous.call('GET /api/v1/web/status');
  return components.find(({ id }) => id === component).condition;
}

it('keeps an invitation while SMTP is down, and sends it once when it returns', async () => {
  smtpLine.setUp(false);
  await admin.call(`POST ${BASE}/technicians`, {
    body: {
      first_name: '丽华',
      last_name: '王',
      email: 'lihua@new.example',
      lang: 'zh-CN',
      customer_ids: [demoId('Alder Creek Dental')],
    },
  });
  expect(await receivedBy('lihua@new.example')).toEqual([]);
  expect(await conditionOf('mail')).toBe('outage');

  smtpLine.setUp(true);
  await gateway.runJobs();
  const received = await receivedBy('lihua@new.example');
  expect(received).toMatchObject([
    { Text: expect.stringContaining('丽华，您好'), HTML: expect.stringContaining('设置密码') },
  ]);
  expect(await conditionOf('mail')).not.toBe('outage');
  await gateway.anonymous
    .with({ authorization: `Bearer ${/jwt=([\w-]+)/.exec(received[0].Text)[1]}` })
    .call('POST /api/v1/dealer/dealer/register', {
      body: { user: { username: '', password: DEMO_PASSWORD } },
    });
});

it("sends a customer's replies to the dealer's support contact", async () => {
  const customers = new TestCustomers(gateway, admin);
  const customer = await customers.installing();
  await customers.invite(customer);
  const [{ ReplyTo, Text }] = await receivedBy(customer.email);
  expect(ReplyTo).toMatchObject([{ Address: expect.stringMatching(/@harborlight.example$/) }]);
  expect(Text).toContain(ReplyTo[0].Address);
});

it('keeps markup and line breaks in a name as text, in the mail and its headers', async () => {
  const name = '<b>Acme</b>\r\nBcc: spy@x.example';
  await gateway.operator.call('POST /platform/v1/dealers', {
    body: { name, email: 'owner@acme.example', first_name: name, last_name: 'X' },
  });
  const [mail] = await receivedBy('owner@acme.example');

  expect(mail).toMatchObject({
    From: { Name: '<b>Acme</b> Bcc: spy@x.example', Address: 'no-reply@portal.example' },
    To: [{ Address: 'owner@acme.example' }],
    Subject: 'Join <b>Acme</b> Bcc: spy@x.example on Kestrel Partners',
  });
  expect(mail.Bcc ?? []).toEqual([]);
  expect(mail.HTML).not.toContain('<b>');
});

it('stores a logo in S3, and says so when S3 is down', async () => {
  const image = await uploadLogo(admin, pngOf(MAX_LOGO_BYTES));
  const { logo_url } = await admin.call(`POST ${BASE}/dealers/create_avatar`, { body: { image } });
  const { rawPayload: content } = await visit(gateway, logo_url);
  expect((await s3.send(new HeadObjectCommand(image))).ContentLength).toBe(content.length);

  s3Line.setUp(false);
  await expect(uploadLogo(admin, pngOf(99))).rejects.toThrow("File storage isn't answering.");
  expect(await conditionOf('files')).toBe('outage');

  s3Line.setUp(true);
  expect((await visit(gateway, logo_url)).rawPayload.equals(content)).toBe(true);
  expect(await conditionOf('files')).not.toBe('outage');
});
