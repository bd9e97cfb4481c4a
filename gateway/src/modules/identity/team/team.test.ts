import { once } from 'node:events';
import { LIVE_UNAUTHORIZED } from '@portal/shared-contracts/host';
import { operations } from '@portal/shared-contracts/operations';
import { HOUR_MS } from '@portal/shared-contracts/rules';
import {
  DEMO_PASSWORD,
  demoId,
  demoUserId,
  MAIN_DEALER,
  OTHER_DEALER,
  TestGateway,
} from '../../../testing';
import { linkMailedTo } from '../../../testing/browsing';

const BASE = '/cf/v1/dealer-management';
const USERS = `GET ${BASE}/technicians`;
const ACTIVITY = `GET ${BASE}/activity`;
const ME = `GET ${BASE}/dealers/me`;
const EDIT = 'PATCH /platform/v1/users/{id}';
const CUSTOMER = demoId('Alder Creek Dental');

let gateway, admin;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
});
afterAll(() => gateway.stop());

const add = (email, details = {}, client = admin) =>
  client.call(`POST ${BASE}/technicians`, {
    body: { first_name: 'New', last_name: 'Tech', email, customer_ids: [CUSTOMER], ...details },
  });
const change = (action, id, client = admin) =>
  client.call(`POST ${BASE}/technicians/{id}/${action}`, { params: { id } });
const join = (url) =>
  gateway.anonymous
    .with({ authorization: `Bearer ${new URL(url).searchParams.get('jwt')}` })
    .call('POST /api/v1/dealer/dealer/register', {
      body: { user: { username: '', password: DEMO_PASSWORD } },
    });
const activity = async (query) => (await admin.call(ACTIVITY, { query })).results;

async function connected(client) {
  const socket = await gateway.app.injectWS('/ws', {
    headers: client.headers,
    socket: { remoteAddress: '127.0.0.1' },
  });
  await once(socket, 'message');
  return { closed: once(socket, 'close').then(([code]) => code) };
}

describe('the list of users', () => {
  it('is ordered by username, ten a page', async () => {
    const { results, total } = await admin.call(USERS);
    const names = results.map((user) => user.username);
    expect([names.length, total]).toEqual([10, 15]);
    expect(names).toEqual([...names].sort());
    expect(results[0]).toMatchObject({
      username: 'admin',
      customers: [],
      last_sign_in_at: gateway.now.toISOString(),
    });
    expect(results.at(-1).customers).toContainEqual({ id: CUSTOMER, name: 'Alder Creek Dental' });
  });

  it('is denied to a technician, as is the activity', async () => {
    const tech = await gateway.signIn('tech');
    for (const id of [
      USERS,
      `${USERS}/export`,
      ACTIVITY,
      `${ACTIVITY}/export`,
      `GET ${BASE}/dealers/others`,
    ])
      expect([id, (await tech.send(id)).statusCode]).toEqual([id, 403]);
    await expect(add('x@x.example', {}, tech)).rejects.toMatchObject({ status: 403 });
    await expect(change('suspend', demoUserId('aiko'), tech)).rejects.toMatchObject({
      status: 403,
    });
  });
});

describe('adding a technician', () => {
  it('invites them in their language, and they see only their customers', async () => {
    const added = await add('Lin@New.example', { lang: 'zh-CN', first_name: '<b>Lin</b>\nBcc: x' });
    expect(added).toMatchObject({
      username: 'lin@new.example',
      status: 'invited',
      role: 'dealer_technician',
    });
    const [mail] = await gateway.mailTo('lin@new.example');
    expect(mail.html).toContain('&#60;b&#62;Lin');
    expect(mail.text).toContain('<b>Lin</b> Bcc: x，您好');

    await join(await linkMailedTo(gateway, 'lin@new.example'));
    const lin = await gateway.signIn('lin@new.example');
    expect((await lin.call(`GET ${BASE}/customers`)).results).toMatchObject([{ id: CUSTOMER }]);
    await expect(change('resend_invitation', added.id)).rejects.toMatchObject({ status: 409 });
  });

  it("refuses no customer, another dealer's and a taken email, and leaves nothing behind", async () => {
    const other = await gateway.signIn('admin', OTHER_DEALER.tpp);
    await expect(add('a@new.example', { customer_ids: [] })).rejects.toThrow(
      'A technician needs at least one customer',
    );
    await expect(add('a@new.example', {}, other)).rejects.toMatchObject({ status: 404 });
    await expect(add('TECH@harborlight.example')).rejects.toMatchObject({
      extra: { fields: [{ field: 'email' }] },
    });
    await expect(change('suspend', demoUserId('tech'), other)).rejects.toMatchObject({
      status: 404,
    });
    expect(await gateway.mailTo('a@new.example')).toEqual([]);
    expect((await other.call(USERS)).total).toBe(1);
  });

  it("ends a suspended invitee's link, and mails a new one on resuming", async () => {
    const { id } = await add('paused@new.example');
    const link = await linkMailedTo(gateway, 'paused@new.example');
    await change('suspend', id);
    expect(await change('resume', id)).toMatchObject({ status: 'invited' });
    await expect(join(link)).rejects.toMatchObject({ status: 410 });

    await join(await linkMailedTo(gateway, 'paused@new.example'));
  });
});

describe('losing access', () => {
  it.each([
    ['suspended', 'noah', (id) => change('suspend', id)],
    [
      'deleted',
      'priya',
      (id) => gateway.operator.call('DELETE /platform/v1/users/{id}', { params: { id } }),
    ],
  ])(
    "makes a %s technician's next call 401 and closes their websocket; their history stays",
    async (_, name, end) => {
      const id = demoUserId(name);
      const technician = await gateway.signIn(name);
      await technician.call('PUT /api/v1/user/users/{id}', {
        params: { id },
        body: { timezone: 'UTC' },
      });
      const { closed } = await connected(technician);
      await end(id);

      await expect(technician.call(ME)).rejects.toMatchObject({ status: 401 });
      expect(await closed).toBe(LIVE_UNAUTHORIZED);
      await expect(gateway.signIn(name)).rejects.toThrow();
      expect(await activity({ authorId: id, action: 'profile.changed' })).toMatchObject([
        { author_name: expect.stringMatching(new RegExp(name, 'i')) },
      ]);
    },
  );

  it("doesn't bring old sessions back on resuming, and logs a repeat once", async () => {
    const id = demoUserId('aiko');
    const aiko = await gateway.signIn('aiko');
    for (const action of ['suspend', 'suspend', 'resume', 'resume']) await change(action, id);

    await expect(aiko.call(ME)).rejects.toMatchObject({ status: 401 });
    await gateway.signIn('aiko');
    expect(
      (await activity({ q: 'Aiko' })).filter(({ action }) => action.startsWith('user.')),
    ).toHaveLength(2);
  });

  it("can't lift the operator's lock", async () => {
    for (const action of ['suspend', 'resume'])
      await expect(change(action, demoUserId('locked'))).rejects.toMatchObject({ status: 409 });
  });

  it('spares the last admin, also when two suspend each other at once', async () => {
    const lastAdmin = { extra: { code: 'last_admin' } };
    const params = { id: demoUserId('admin') };
    await expect(change('suspend', params.id)).rejects.toMatchObject(lastAdmin);
    await expect(
      gateway.operator.call('DELETE /platform/v1/users/{id}', { params }),
    ).rejects.toMatchObject(lastAdmin);

    const ofOther = { tpp: OTHER_DEALER.tpp };
    const second = await gateway.operator.call('POST /platform/v1/dealers/{tpp}/users', {
      params: ofOther,
      body: { email: 'second@new.example', first_name: 'S', last_name: 'A', role: 'dealer_admin' },
    });
    await join(second.invitation_url);
    const [one, two] = [
      await gateway.signIn('admin', OTHER_DEALER.tpp),
      await gateway.signIn(second.email, OTHER_DEALER.tpp),
    ];
    await Promise.allSettled([
      change('suspend', second.id, one),
      change('suspend', demoUserId('admin', OTHER_DEALER), two),
    ]);

    const { results } = await gateway.operator.call('GET /platform/v1/dealers/{tpp}/users', {
      params: ofOther,
    });
    expect(results.map((user) => user.status).sort()).toEqual(['active', 'suspended']);
  });
});

describe('the operator', () => {
  it("edits a technician, which bites at once and shows in the dealer's activity", async () => {
    const diego = await gateway.signIn('diego');
    await gateway.operator.call(EDIT, {
      params: { id: demoUserId('diego') },
      body: { last_name: '=Ruiz', customer_ids: [CUSTOMER] },
    });

    expect((await diego.call(`GET ${BASE}/customers`)).total).toBe(1);
    const csv = (
      await admin.send(`${ACTIVITY}/export`, {
        query: { action: 'user.edited', period: '1h', lang: 'zh-CN' },
      })
    ).body;
    expect(csv).toContain('Kestrel 员工,编辑了用户,Diego =Ruiz');
  });

  it('changes only the flags that are named', async () => {
    const { feature_flags } = await gateway.operator.call('PUT /platform/v1/dealers/{tpp}/flags', {
      params: { tpp: '7654321' },
      body: { free_trial: false },
    });
    expect(feature_flags).toMatchObject({
      free_trial: false,
      license_store: true,
      customer_subscription: false,
    });
  });
});

describe('a support session', () => {
  const attempt = (tpp, password = DEMO_PASSWORD, username = 'support', organization = 'Kestrel') =>
    gateway.anonymous.call('POST /auth/admin', { body: { organization, tpp, username, password } });
  const start = async (...details) =>
    gateway.anonymous.with({
      authorization: `Bearer ${(await attempt(MAIN_DEALER.tpp, ...details)).token}`,
    });

  it('tells of an unknown TPP number only after the right password', async () => {
    await expect(attempt(MAIN_DEALER.tpp, DEMO_PASSWORD, 'support', 'other')).rejects.toMatchObject(
      { status: 401 },
    );
    await expect(attempt('TP0000000', 'wrong')).rejects.toMatchObject({ status: 401 });
    await expect(attempt('TP0000000')).rejects.toThrow("We can't find the TPP number you entered");
    await expect(attempt(MAIN_DEALER.tpp, DEMO_PASSWORD, 'admin')).rejects.toMatchObject({
      status: 401,
    });
  });

  it('is refused every write but signing out', async () => {
    const support = await start();
    const writes = Object.keys(operations).filter(
      (id) =>
        !id.startsWith('GET') &&
        !['public', 'operator', 'device'].includes(operations[id].access) &&
        id !== 'POST /auth/logout',
    );
    const codes = await Promise.all(
      writes.map(async (id) => [id, (await support.send(id)).json().extra.code]),
    );
    expect(codes).toEqual(writes.map((id) => [id, 'read_only']));
    await support.call('POST /auth/logout');
    await admin.call(ME);
  });

  it('ends with its staff member', async () => {
    const { password } = await gateway.operator.call('PUT /platform/v1/staff', {
      body: { organization: 'kestrel', username: 'Temp', name: 'Temp' },
    });
    const support = await start(password, 'temp');
    await gateway.operator.call('DELETE /platform/v1/staff/{organization}/{username}', {
      params: { organization: 'kestrel', username: 'temp' },
    });
    await expect(support.call(ME)).rejects.toMatchObject({ status: 401 });
  });

  it('reads for an hour, and enters the activity log', async () => {
    gateway.advance(1000);
    const support = await start();
    expect((await support.call(ME)).support_session).toMatchObject({
      staff_name: 'Support (demo)',
    });
    expect((await activity({}))[0]).toMatchObject({
      action: 'support.signed-in',
      author_kind: 'operator',
      author_name: 'Support (demo)',
    });
    gateway.advance(HOUR_MS);
    await expect(support.call(ME)).rejects.toMatchObject({ status: 401 });
  });
});
