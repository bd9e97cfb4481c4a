import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import { decrypt } from 'http_ece';
import { demoUserId, MAIN_DEALER, TestGateway } from '../../../testing';
import { Receiver } from '../../../testing/receivers/receiver';
import * as services from '../../../testing/receivers/services';
import { findDeliveries, sendMessage } from '..';

const API = '/cf/v1/dealer-management';
const METHODS = `${API}/contact_methods`;
const HOSTILE = '<!channel> <@U1> [a](http://x.example) <at>Ann</at> *&*';
const HUGE = { title: '摄&'.repeat(900), lines: Array(500).fill('像"<'.repeat(50)) };

const pagerAlerts = new Map();
const unsubscribed = new Set();
let gateway, admin, slack, teams, pager, twilio, push;

beforeAll(async () => {
  const clock = () => gateway.now;
  slack = await Receiver.start(services.slack(clock));
  teams = await Receiver.start(services.teams(clock));
  pager = await Receiver.start(services.pagerDuty(clock, pagerAlerts));
  twilio = await Receiver.start(services.twilio(unsubscribed));
  gateway = await TestGateway.start({
    ...services.TWILIO_ACCOUNT,
    TWILIO_API_URL: twilio.url,
    PAGERDUTY_EVENTS_URL: pager.url,
    OUTBOUND_ALLOW: '127.0.0.1/32',
    DEMO_OUTBOX: '0',
    SMS_DAILY_CAP: '8',
  });
  const { push: own } = await (await gateway.signIn('admin')).call(`GET ${METHODS}`);
  push = await Receiver.start(services.pushService(own.public_key));
});
beforeEach(async () => {
  gateway.advance(DAY_MS);
  admin = await gateway.signIn('admin');
  pagerAlerts.clear();
  for (const { requests, accepted, nextAnswers } of [slack, teams, pager, twilio, push])
    requests.length = accepted.length = nextAnswers.length = 0;
});
afterAll(async () => {
  for (const receiver of [slack, teams, pager, twilio, push]) receiver.stop();
  await gateway.stop();
});

const DESTINATIONS = {
  slack: () => `${slack.url}/services/T1/B1/s3cret`,
  teams: () => `${teams.url}/invoke?sig=s3cret`,
  pagerduty: () => 's3cret'.padEnd(32, '0'),
};

async function channel(kind, destination = DESTINATIONS[kind]()) {
  const body = { name: randomUUID(), kind, destination };
  return { channelId: (await admin.call(`POST ${API}/channels`, { body })).id };
}

/** Gives a function that reads what became of the message. */
async function queue(to, fields = {}) {
  const reference = randomUUID();
  const message = {
    language: 'en-US',
    title: 'Site down',
    lines: ['1 Main Street'],
    link: { label: 'Open', path: '/alerts/1?a=1&b=2' },
    severity: 'critical',
    action: 'trigger',
    ...fields,
  };
  await gateway.db.transaction((db) =>
    sendMessage(
      { ...gateway.services, db, now: gateway.now },
      { dealerId: MAIN_DEALER.id, to, message, references: [reference] },
    ),
  );
  return () => findDeliveries(gateway.db, reference);
}

async function send(to, fields) {
  const read = await queue(to, fields);
  await gateway.runJobs();
  return read();
}

async function pass(milliseconds) {
  gateway.advance(milliseconds);
  await gateway.runJobs();
}

describe('a channel', () => {
  it.each(Object.keys(DESTINATIONS))(
    "of %s fits any message to its service's limits",
    async (kind) => {
      expect(await send(await channel(kind), HUGE)).toMatchObject([{ kind, state: 'delivered' }]);
    },
  );

  it("keeps users' text as text", async () => {
    await send(await channel('slack'), { title: HOSTILE, lines: [HOSTILE] });
    const [{ text, blocks }] = slack.payloads;
    expect(text).toContain('&lt;!channel&gt;');
    expect(JSON.stringify(blocks).match(/<[^>]*>/g)).toEqual([
      '<http://portal.example/alerts/1?a=1&amp;b=2|Open>',
    ]);

    await send(await channel('teams'), { title: HOSTILE, lines: [HOSTILE] });
    const run = { type: 'RichTextBlock', inlines: [{ type: 'TextRun', text: HOSTILE }] };
    expect(teams.payloads[0].attachments[0].content.body).toMatchObject([run, run]);
  });

  it('keeps its secret out of replies, exports and the database', async () => {
    await Promise.all(Object.keys(DESTINATIONS).map((kind) => channel(kind)));
    const seen = [
      (await admin.send(`GET ${API}/channels`)).body,
      (await admin.send(`GET ${API}/channels/export`)).body,
      JSON.stringify((await gateway.db.execute(sql`select * from channels`)).rows),
    ];
    for (const text of seen) expect(text).toMatch(/^(?![^]*s3cret)[^]*127\.0\.0\.1/);
  });

  it.each([
    ['mail', 'nobody', /valid email/],
    ['slack', 'hooks.slack.com/services/x', /whole address/],
    ['slack', 'https://acme.slack.com/archives/C1', /incoming webhook/],
    ['teams', 'https://acme.webhook.office.com/webhookb2/x', /connectors are retired/],
    ['teams', 'http://127.0.0.2/x', /private network/],
    ['pagerduty', 'short', /32 letters/],
  ])('of %s refuses %s', async (kind, destination, message) => {
    await expect(channel(kind, destination)).rejects.toMatchObject({
      extra: { fields: [{ field: 'destination', message: expect.stringMatching(message) }] },
    });
  });

  it('pauses as a whole when Slack says so, and loses nothing', async () => {
    const to = await channel('slack');
    for (const title of ['1', '2', '3', '4']) await queue(to, { title });
    await gateway.runJobs();
    expect(slack.requests).toHaveLength(2);
    for (let second = 0; second < 3; second++) await pass(SECOND_MS);
    expect(slack.payloads.map(({ text }) => text).sort()).toEqual(['1', '2', '3', '4']);
  });

  it("doesn't retry a permanent refusal, and shows it", async () => {
    const to = await channel('slack', `${slack.url}/services/archived`);
    const failure = { reason: 'gone', detail: 'HTTP 410 channel_is_archived' };
    expect(await send(to)).toMatchObject([{ state: 'failed', attempts: 1, failure }]);
    await pass(MINUTE_MS);
    expect(slack.requests).toHaveLength(1);
    const { results } = await admin.call(`GET ${API}/channels`, { query: { sort: '-created_at' } });
    expect(results[0].last_delivery).toMatchObject({ state: 'failed', failure });
  });

  it('retries for a day, at an address that was corrected meanwhile', async () => {
    const to = await channel('teams');
    teams.nextAnswers.push({ status: 503 }, { status: 503 }, { status: 503 });
    const abandoned = await queue(to);
    await gateway.runJobs();
    await pass(DAY_MS);
    expect(await abandoned()).toMatchObject([{ state: 'failed', attempts: 2 }]);

    await send(to);
    admin = await gateway.signIn('admin');
    await admin.call(`PATCH ${API}/channels/{id}`, {
      params: { id: to.channelId },
      body: { destination: `${teams.url}/new?sig=1` },
    });
    await pass(10 * SECOND_MS);
    expect(teams.accepted).toMatchObject([{ path: '/new?sig=1' }]);
  });

  it('fails what waits when it is deleted', async () => {
    const to = await channel('teams');
    const read = await queue(to);
    await admin.call(`DELETE ${API}/channels/{id}`, { params: { id: to.channelId } });
    await gateway.runJobs();
    expect(await read()).toMatchObject([{ state: 'failed', failure: { reason: 'removed' } }]);
  });

  it("lands in the demo's outbox, like everything else", async () => {
    gateway.services.config.DEMO_OUTBOX = true;
    const [{ recipientName }] = await send(await channel('pagerduty'));
    gateway.services.config.DEMO_OUTBOX = false;
    expect(await gateway.mailTo(`PagerDuty: ${recipientName}`)).toMatchObject([
      { subject: 'Site down' },
    ]);
    expect(pager.requests).toEqual([]);
  });
});

describe('PagerDuty', () => {
  it('follows an alert under one key', async () => {
    const to = await channel('pagerduty');
    const states = [];
    for (const action of ['trigger', 'acknowledge', 'update', 'resolve']) {
      await send(to, { action, threadKey: 'k'.repeat(300) });
      states.push(...pagerAlerts.values());
    }
    expect(states).toEqual(['triggered', 'acknowledged', 'acknowledged', 'resolved']);
  });

  it('gets no resolve before a trigger that is being retried', async () => {
    const to = await channel('pagerduty');
    pager.nextAnswers.push({ status: 500 });
    for (const action of ['trigger', 'acknowledge', 'resolve'])
      await send(to, { action, threadKey: 'a' });
    await send(to, { threadKey: 'another' });
    expect([...pagerAlerts.values()]).toEqual(['triggered']);
    await pass(10 * SECOND_MS);
    expect([...pagerAlerts.values()]).toEqual(['triggered', 'resolved']);
  });

  it('is left with no open alert by a test', async () => {
    const params = { id: (await channel('pagerduty')).channelId };
    expect(await admin.call(`POST ${API}/channels/{id}/test`, { params })).toEqual({
      failure: null,
    });
    await gateway.runJobs();
    expect([...pagerAlerts.values()]).toEqual(['resolved']);
  });
});

describe('text messages', () => {
  const texts = () =>
    twilio.accepted.map(({ body }) => Object.fromEntries(new URLSearchParams(String(body))));
  const byText = (username) => ({ userId: demoUserId(username), methods: ['sms'] });
  const confirm = (code) => admin.call(`POST ${METHODS}/sms/confirm`, { body: { code } });
  async function requestCode(number) {
    await admin.call(`POST ${METHODS}/sms`, { body: { number } });
    return /\d{6}/.exec(texts().at(-1).Body)[0];
  }

  it('go only to a verified number, and otherwise mail does', async () => {
    const code = await requestCode('（415）555-0123');
    expect(await send(byText('admin'))).toMatchObject([
      { kind: 'mail', state: 'delivered' },
      { kind: 'sms', state: 'failed', failure: { reason: 'not_set_up' } },
    ]);
    await confirm(code);
    await requestCode('+86 138 0013 8000');
    expect(await send(byText('admin'), HUGE)).toMatchObject([{ state: 'delivered' }]);
    expect(texts().at(-1)).toMatchObject({
      To: '+14155550123',
      Body: expect.stringMatching(/…\nhttp:\/\/portal.example\/alerts\/1\?a=1&b=2$/),
    });
  });

  it('limit the guesses at a code, its life, and the codes in an hour', async () => {
    const code = await requestCode('415 555 0124');
    for (let guess = 0; guess < 5; guess++) await expect(confirm('x')).rejects.toThrow(/isn't/);
    await expect(confirm(code)).rejects.toThrow(/new one/);
    const late = await requestCode('415 555 0124');
    gateway.advance(10 * MINUTE_MS);
    await expect(confirm(late)).rejects.toThrow(/expired/);
    for (let more = 0; more < 3; more++) await requestCode('415 555 0124');
    await expect(requestCode('415 555 0124')).rejects.toThrow(/in an hour/);
  });

  it("name Twilio's refusal, and retry only what passes", async () => {
    unsubscribed.add('+14155550125');
    await expect(requestCode('415 555 0125')).rejects.toThrow(/21610/);
    twilio.nextAnswers.push({ status: 429, body: '{"code":20429}' });
    const read = await queue(byText('tech'));
    await gateway.runJobs();
    await pass(10 * SECOND_MS);
    expect(await read()).toMatchObject([{ state: 'delivered', attempts: 2 }]);
  });

  it("stop at the day's cap, which the admins hear of once", async () => {
    const results = [];
    for (let count = 0; count < 10; count++) results.push(...(await send(byText('tech'))));
    expect(texts()).toHaveLength(8);
    expect(results.at(-1).failure.reason).toBe('sms_cap');
    const mails = await gateway.mailTo((await admin.call(`GET ${METHODS}`)).email);
    expect(mails.filter(({ subject }) => subject.includes('used up'))).toHaveLength(1);
    gateway.advance(5 * HOUR_MS);
    expect(await send(byText('tech'))).toMatchObject([{ state: 'delivered' }]);
  });
});

describe('push', () => {
  const browser = createECDH('prime256v1');
  const keys = {
    p256dh: browser.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const subscribe = (user, path) =>
    user.call(`POST ${METHODS}/push`, { body: { endpoint: push.url + path, keys } });
  const browsersOf = async (user) => (await user.call(`GET ${METHODS}`)).push.browsers;

  it('reaches each browser, encrypted, and forgets one that is gone', async () => {
    await subscribe(admin, '/phone');
    await subscribe(admin, '/expired');
    await send({ userId: demoUserId('admin'), methods: ['push'] }, HUGE);
    const secrets = { version: 'aes128gcm', privateKey: browser, authSecret: keys.auth };
    expect(push.accepted.map(({ body }) => JSON.parse(decrypt(body, secrets)))).toMatchObject([
      { requireInteraction: true, data: { url: 'http://portal.example/alerts/1?a=1&b=2' } },
    ]);
    expect(await browsersOf(admin)).toHaveLength(1);
  });

  it("gives a shared browser none of its former user's messages", async () => {
    await subscribe(admin, '/phone');
    await queue({ userId: demoUserId('admin'), methods: ['push'] });
    await subscribe(await gateway.signIn('admin', 'TP7654321'), '/phone');
    await gateway.runJobs();
    expect([push.requests, await browsersOf(admin)]).toEqual([[], []]);
  });
});
