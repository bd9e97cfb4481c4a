import { HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { readInvitationLink } from '@portal/shared-contracts/signup';
import { DEMO_PASSWORD, MAIN_DEALER, TestGateway } from '../../../testing';
import { linkMailedTo, visit } from '../../../testing/browsing';

const REGISTER = 'POST /api/v1/dealer/dealer/register';
const RESEND = 'POST /api/v1/dealer/dealer/resend_activation';
const ME = 'GET /cf/v1/dealer-management/dealers/me';
const PASSWORD = 'Another#Pass1';

let gateway;
beforeAll(async () => (gateway = await TestGateway.start({ PUBLIC_RATE_LIMIT: '1000' })));
afterAll(() => gateway.stop());

const newKey = async () => (await gateway.operator.call('POST /platform/v1/master_keys')).key;
const isValid = async (master_key_token) =>
  (
    await gateway.anonymous.call('GET /cf/v1/external/master_key_validation', {
      query: { master_key_token },
    })
  ).valid;
const apply = (username, master_key, details = {}, password = PASSWORD) =>
  gateway.anonymous.call(REGISTER, {
    body: {
      user: { username, password },
      application: {
        master_key,
        business_name: 'Acme',
        first_name: 'A',
        last_name: 'B',
        lang: 'en-US',
        timezone: 'UTC',
        consent: true,
        ...details,
      },
    },
  });
const tppIn = (page) => /TP\d{7}/.exec(page.body)?.[0];

async function invited(email) {
  const { tpp_number: tpp } = await gateway.operator.call('POST /platform/v1/dealers', {
    body: { name: 'Invited Ltd', email, first_name: 'I', last_name: 'V' },
  });
  const link = readInvitationLink((await linkMailedTo(gateway, email)).searchParams);
  return { tpp, link };
}
const holderOf = ({ token }) => gateway.anonymous.with({ authorization: `Bearer ${token}` });
const accept = (link, password = PASSWORD) =>
  holderOf(link).call(REGISTER, {
    body: { user: { username: link.email, password }, tpp_number: link.tpp },
  });
const stateOf = async (link) =>
  (await holderOf(link).call('GET /api/v1/dealer/dealer/invitation')).state;

describe('applying', () => {
  it('uses the key up at activation, not when it is checked or the link is opened', async () => {
    const key = await newKey();
    expect(await isValid(` ${key.toLowerCase().replaceAll('-', ' ')} `)).toBe(true);
    await apply('Owner@Acme.example', key, { lang: 'zh-CN', business_name: '<b>Acme</b>' });
    const link = await linkMailedTo(gateway, 'owner@acme.example');
    expect((await visit(gateway, link)).body).toContain('激活后，&#60;b&#62;Acme');
    expect(await isValid(key)).toBe(true);

    const tpp = tppIn(await visit(gateway, link, {}));
    expect(await isValid(key)).toBe(false);
    expect(tppIn(await visit(gateway, link, {}))).toBe(tpp);
    gateway.advance(MINUTE_MS);
    expect((await visit(gateway, link, {})).statusCode).toBe(410);
    expect((await gateway.mailTo('owner@acme.example'))[0].subject).toBe(`您的 TPP 编号是 ${tpp}`);
    const owner = await gateway.signIn('owner@acme.example', tpp, PASSWORD);
    expect(await owner.call(ME)).toMatchObject({ role: 'dealer_admin', lang: 'zh-CN' });
  });

  it('makes one dealer of one master key, however many apply and activate at once', async () => {
    const key = await newKey();
    const links = [];
    for (const email of ['one@rival.example', 'two@rival.example', 'three@rival.example']) {
      await apply(email, key, { business_name: 'Rival' });
      links.push(await linkMailedTo(gateway, email));
    }
    const pages = await Promise.all([...links, ...links].map((link) => visit(gateway, link, {})));

    expect(pages.map((page) => page.statusCode).sort()).toEqual([200, 200, 410, 410, 410, 410]);
    expect(new Set(pages.map(tppIn).filter(Boolean)).size).toBe(1);
    expect(
      (await gateway.operator.call('GET /platform/v1/dealers', { query: { q: 'Rival' } })).results,
    ).toHaveLength(1);
    await expect(apply('four@rival.example', key)).rejects.toThrow(
      'The master license key you entered is invalid.',
    );
  });

  it('offers a new link in place of one that is 48 hours old', async () => {
    await apply('late@acme.example', await newKey());
    const link = await linkMailedTo(gateway, 'late@acme.example');
    gateway.advance(48 * HOUR_MS - 1);
    expect((await visit(gateway, link)).statusCode).toBe(200);
    gateway.advance(1);
    expect((await visit(gateway, link, {})).body).toContain('This link has expired');

    await visit(gateway, link, { resend: '1' });
    expect(
      tppIn(await visit(gateway, await linkMailedTo(gateway, 'late@acme.example'), {})),
    ).toBeDefined();
  });

  it('says so when a resend is past the limit, alike for an unknown address', async () => {
    await apply('eager@acme.example', await newKey());
    const resend = async (email) =>
      (await gateway.anonymous.call(RESEND, { body: { email } })).limit_reached;
    for (const isLimited of [false, false, false, false, true])
      for (const email of ['eager@acme.example', 'stranger@acme.example'])
        expect(await resend(email)).toBe(isLimited);
    const link = await linkMailedTo(gateway, 'eager@acme.example');
    expect((await visit(gateway, link, { resend: '1' })).body).toContain('No new link was sent');
    expect(await gateway.mailTo('eager@acme.example')).toHaveLength(5);

    gateway.advance(HOUR_MS);
    expect(await resend('eager@acme.example')).toBe(false);
    expect(await gateway.mailTo('eager@acme.example')).toHaveLength(6);
  });

  it("ends an earlier application's link, and those of a revoked key", async () => {
    const { id, key } = await gateway.operator.call('POST /platform/v1/master_keys');
    await apply('twice@acme.example', key);
    const first = await linkMailedTo(gateway, 'twice@acme.example');
    await apply('twice@acme.example', key);
    const second = await linkMailedTo(gateway, 'twice@acme.example');
    expect([
      (await visit(gateway, first)).statusCode,
      (await visit(gateway, second)).statusCode,
    ]).toEqual([410, 200]);

    await gateway.operator.call('DELETE /platform/v1/master_keys/{id}', { params: { id } });
    expect((await visit(gateway, second, {})).statusCode).toBe(410);
  });

  it.each([
    ['user.username', 'Please input valid email address', ['nobody', {}]],
    ['application.consent', 'You must agree to the terms.', ['a@b.example', { consent: false }]],
    [
      'user.password',
      'Password should have at least 1 number',
      ['a@b.example', {}, 'NoDigits#Here'],
    ],
  ])('refuses a bad %s', async (field, message, [email, ...rest]) => {
    await expect(apply(email, 'MK-DEMO-00001', ...rest)).rejects.toMatchObject({
      extra: { fields: [{ field, message }] },
    });
  });

  it('passes an enquiry on to sales, and keeps a refused one on the page', async () => {
    const enquiry = { name: 'Kim "K"', organization: 'Lookout', email: 'kim@lookout.example' };
    expect((await visit(gateway, '/pages/join', { ...enquiry, email: 'kim' })).body).toContain(
      'value="Kim &#34;K&#34;"',
    );
    await visit(gateway, '/pages/join', enquiry);
    expect(await gateway.mailTo('partners@kestrel.example')).toMatchObject([
      { text: expect.stringContaining('Email: kim@lookout.example') },
    ]);
  });
});

describe('an invitation', () => {
  it('works once, and never answers 401', async () => {
    const { tpp, link } = await invited('first+tag@invited.example');
    expect(link).toMatchObject({ email: 'first+tag@invited.example', tpp });
    await expect(accept(link, 'weak')).rejects.toMatchObject({ status: 400 });
    expect(await stateOf(link)).toBe('valid');

    await accept(link);
    await expect(accept(link, 'Hijacked#Pass1')).rejects.toMatchObject({ status: 410 });
    expect(await stateOf(link)).toBe('used');
    await gateway.signIn(link.email, tpp, PASSWORD);
  });

  it('ends after 48 hours, and can be sent again', async () => {
    const { link } = await invited('slow@invited.example');
    gateway.advance(48 * HOUR_MS);
    expect(await stateOf(link)).toBe('expired');
    await expect(accept(link)).rejects.toMatchObject({ status: 410 });

    await gateway.anonymous.call(RESEND, { body: { email: link.email } });
    await accept(readInvitationLink((await linkMailedTo(gateway, link.email)).searchParams));
  });

  it('gains nothing from an edited email or TPP number', async () => {
    const { tpp, link } = await invited('edit@invited.example');
    const edited = { ...link, email: 'admin@harborlight.example', tpp: MAIN_DEALER.tpp };
    await expect(accept({ ...edited, token: 'made-up' })).rejects.toMatchObject({ status: 410 });

    expect(await accept(edited)).toEqual({ username: 'edit@invited.example', tpp_number: tpp });
    await expect(gateway.signIn('admin', MAIN_DEALER.tpp, PASSWORD)).rejects.toMatchObject({
      status: 401,
    });
  });
});

describe('a forgotten password', () => {
  const forgot = (email) => visit(gateway, '/pages/forgot-password', { email });
  const reset = (link, password, confirm = password) => visit(gateway, link, { password, confirm });

  it('is answered alike for known and unknown addresses, as a resend is', async () => {
    await invited('known@invited.example');
    const resend = (email) => gateway.anonymous.send(RESEND, { body: { email } });
    const seen = ({ statusCode, body }) => [statusCode, body];

    expect(seen(await forgot('aiko@harborlight.example'))).toEqual(
      seen(await forgot('nobody@x.example')),
    );
    expect(seen(await resend('known@invited.example'))).toEqual(
      seen(await resend('nobody@x.example')),
    );
    expect(await gateway.mailTo('aiko@harborlight.example')).toHaveLength(1);
    expect(await gateway.mailTo('known@invited.example')).toHaveLength(2);
    expect(await gateway.mailTo('nobody@x.example')).toEqual([]);
  });

  it('is reset once by its link, which ends the sessions and the lockout', async () => {
    const mei = await gateway.signIn('mei');
    for (let tries = 0; tries < 5; tries++)
      await gateway.signIn('mei', undefined, 'x').catch(() => {});
    await forgot('mei@harborlight.example');
    const link = await linkMailedTo(gateway, 'mei@harborlight.example');

    expect((await reset(link, PASSWORD, 'other')).body).toContain('New passwords did not match');
    expect((await reset(link, 'weak')).statusCode).toBe(400);
    const doubleClick = await Promise.all([reset(link, PASSWORD), reset(link, PASSWORD)]);
    expect(doubleClick.map(({ statusCode }) => statusCode)).toEqual([200, 200]);
    expect((await reset(link, DEMO_PASSWORD)).statusCode).toBe(410);
    await expect(mei.call(ME)).rejects.toMatchObject({ status: 401 });
    await gateway.signIn('mei', undefined, PASSWORD);
  });

  it('gets five links an hour at most, each good for an hour, and none for a locked account', async () => {
    for (let asked = 0; asked < 7; asked++) await forgot('diego@harborlight.example');
    await forgot('locked@harborlight.example');
    expect(await gateway.mailTo('diego@harborlight.example')).toHaveLength(5);
    expect(await gateway.mailTo('locked@harborlight.example')).toEqual([]);

    gateway.advance(HOUR_MS);
    expect(
      (await reset(await linkMailedTo(gateway, 'diego@harborlight.example'), PASSWORD)).statusCode,
    ).toBe(410);
  });
});
