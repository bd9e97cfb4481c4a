import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { HOUR_MS } from '@portal/shared-contracts/rules';
import { SMTPServer } from 'smtp-server';
import { findDeliveries, sendMessage } from '../../modules/integrations';
import { demoId, demoUserId, MAIN_DEALER, OTHER_DEALER, TestGateway } from '../../testing';
import { inScope } from '../database/scope';
import { LinkPurpose } from './links';
import { outboxUrl } from './outbox';
import { sendMail } from './send';
import { smtpTransport } from './smtp';

let gateway;
beforeAll(async () => (gateway = await TestGateway.start()));
afterAll(() => gateway.stop());

const asDealer = (context) =>
  inScope(gateway.db, { dealerId: MAIN_DEALER.id, customerIds: null }, (db) =>
    context({ ...gateway.services, db, now: gateway.now }),
  );
const mail = (to) => ({
  to,
  language: 'en-US',
  dealerId: MAIN_DEALER.id,
  subject: 'Hello\r\nBcc: x',
  paragraphs: ['<b>Ann</b>'],
  action: { label: 'Open', path: '/pages/x?token=secret-token' },
});

it('goes out only if its transaction commits', async () => {
  const failing = asDealer(async (context) => {
    await sendMail(context, mail('never@x.example'));
    throw new Error('rolled back');
  });
  await expect(failing).rejects.toThrow('rolled back');
  expect(await gateway.mailTo('never@x.example')).toEqual([]);
});

it('goes out when the gateway that took it has died, once its lease is over', async () => {
  const { jobs, database } = gateway.services;
  const freeAbandoned = jobs.asTasks().find(({ name }) => name === 'free-abandoned-jobs');
  async function mailWhenTaken(ago) {
    await database.runSql(
      `update pgboss.job set state = 'active', started_on = now() - $1::interval where state < 'completed'`,
      [ago],
    );
    await freeAbandoned.run(gateway.services);
    return gateway.mailTo('late@x.example');
  }

  await asDealer((context) => sendMail(context, mail('late@x.example')));
  expect(await mailWhenTaken('0 s')).toEqual([]);
  expect(await jobs.backlog()).toContainEqual(
    expect.objectContaining({ job: 'deliver-mail', waiting: 0, running: 1 }),
  );
  expect(await mailWhenTaken('16 s')).toHaveLength(1);
});

it("keeps users' text as text, and its tokens out of the queue", async () => {
  await asDealer((context) => sendMail(context, mail('ann@x.example')));
  expect(
    JSON.stringify(await gateway.services.database.runSql('select data from pgboss.job')),
  ).not.toContain('secret-token');

  const [sent] = await gateway.mailTo('ann@x.example');
  expect(sent).toMatchObject({
    subject: 'Hello Bcc: x',
    text: expect.stringContaining('Open: http://portal.example/pages/x?token=secret-token'),
  });
  expect(sent.html).not.toContain('<b>');
});

it('shows the outbox only with its token', async () => {
  expect((await gateway.app.inject(outboxUrl(gateway.services.config))).body).toContain(
    'Demo outbox',
  );
  expect((await gateway.app.inject('/pages/outbox?token=guess')).statusCode).toBe(404);
});

it('lets a link work once, for one purpose, until it expires', async () => {
  const [invite, reset] = [new LinkPurpose('invite', HOUR_MS), new LinkPurpose('reset', HOUR_MS)];
  const subjectId = demoId('subject');
  const [first, second] = await asDealer(async (context) => [
    await invite.issue(context, subjectId),
    await invite.issue(context, subjectId),
  ]);

  expect(await asDealer((context) => reset.use(context, first))).toBeUndefined();
  expect(await asDealer((context) => invite.use(context, first))).toBe(subjectId);
  expect(await asDealer((context) => invite.use(context, first))).toBeUndefined();
  gateway.advance(HOUR_MS);
  expect(await asDealer((context) => invite.use(context, second))).toBeUndefined();
  expect(await asDealer((context) => invite.read(context, second))).toEqual({
    subjectId,
    state: 'expired',
  });
});

describe('through a mail server', () => {
  let server, address, asked, taken, logins, refusals;

  beforeEach(async () => {
    await gateway.runJobs();
    [asked, taken, logins, refusals] = [[], [], [], []];
    server = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      authOptional: true,
      onAuth: ({ password }, _, done) => done(null, { user: logins.push(password) }),
      onRcptTo({ address: recipient }, _, done) {
        asked.push(recipient);
        const responseCode = refusals.shift();
        done(responseCode && Object.assign(new Error('No such user'), { responseCode }));
      },
      onData: (data, _, done) => void text(data).then((source) => done(void taken.push(source))),
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    address = `127.0.0.1:${server.server.address().port}`;
    gateway.services.config.SMTP_URL = `smtp://${address}`;
  });
  afterEach(() => {
    gateway.services.config.SMTP_URL = undefined;
    server.close();
  });

  const queue = (to, fields) =>
    asDealer((context) => sendMail(context, { ...mail(to), ...fields }));

  it('sends sign-in mail first, and then lets dealers take turns', async () => {
    for (let count = 0; count < 3; count++) await queue('busy@x.example');
    await gateway.db.transaction((db) =>
      sendMail(
        { ...gateway.services, db },
        { ...mail('other@x.example'), dealerId: OTHER_DEALER.id },
      ),
    );
    await queue('reset@x.example', { isForSignIn: true });
    await gateway.runJobs();
    expect(asked[0]).toBe('reset@x.example');
    expect(asked.slice(1, 3).sort()).toEqual(['busy@x.example', 'other@x.example']);
  });

  it.each([
    [451, 2],
    [530, 2],
    [550, 1],
  ])('after the answer %d, tries %d times', async (code, tries) => {
    refusals.push(code);
    await queue('ann@x.example');
    await gateway.runJobs();
    await gateway.runJobs();
    expect(asked).toHaveLength(tries);
  });

  it('sends no password without TLS, unless the address says so', async () => {
    const url = `smtp://ann:secret@${address}`;
    await expect(smtpTransport(url).verify()).rejects.toThrow(/STARTTLS/);
    expect(logins).toEqual([]);
    await smtpTransport(`${url}?requireTLS=false`).verify();
    expect(logins).toEqual(['secret']);
  });

  it("threads an alert's messages under the first that arrived, and records a refusal", async () => {
    const alertId = demoId('an alert');
    refusals.push(550);
    for (const action of ['trigger', 'update', 'resolve']) {
      const link = { label: 'Open', path: '/' };
      const message = { language: 'en-US', title: action, lines: [], link, action, threadKey: 'a' };
      const to = { userId: demoUserId('admin') };
      await asDealer((context) =>
        sendMessage(context, { dealerId: MAIN_DEALER.id, to, message, references: [alertId] }),
      );
    }
    await gateway.runJobs();

    const [refused, first] = await findDeliveries(gateway.db, alertId);
    expect(refused).toMatchObject({ state: 'failed', failure: { detail: '550 No such user' } });
    expect(taken[0]).toContain(`Message-ID: <${first.id}@portal.example>`);
    expect(taken[1]).toContain(`In-Reply-To: <${first.id}@portal.example>`);
    expect(taken[1]).toContain(`References: <${first.id}@portal.example>`);
  });
});
