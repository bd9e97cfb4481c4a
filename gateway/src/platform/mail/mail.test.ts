import { HOUR_MS } from '@portal/shared-contracts/rules';
import { demoId, MAIN_DEALER, TestGateway } from '../../testing';
import { inScope } from '../database/scope';
import { LinkPurpose } from './links';
import { outboxUrl } from './outbox';
import { sendMail } from './send';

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
