import { SAML } from '@node-saml/node-saml';
import { LANGUAGES } from '@portal/shared-contracts/i18n';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { decodeJwt } from 'jose';
import { sessions } from './modules/identity/session/tables';
import { readChapters } from './modules/partners/guide/chapters';
import { hashToken } from './platform/tokens';
import { DEMO_PASSWORD, demoId, demoUserId, TestGateway } from './testing';
import { visit } from './testing/browsing';
import { pngOf, uploadLogo } from './testing/logos';

const SITE = {
  name: 'academy',
  entity_id: 'https://academy.example/saml',
  reply_urls: ['https://academy.example/acs'],
};

let gateway, admin, idpCert;
beforeAll(async () => {
  gateway = await TestGateway.start();
  // The independent service provider judges assertions by the real clock.
  gateway.setTime(new Date());
  admin = await gateway.signIn('admin');
  await gateway.operator.call('PUT /platform/v1/saml_sites', { body: SITE });
  idpCert = /X509Certificate>([^<]+)/.exec((await visit(gateway, '/auth/saml/metadata')).body)[1];
});
afterAll(() => gateway.stop());

async function partnerSite(options = {}) {
  const site = new SAML({
    entryPoint: 'http://portal.example/login/sso',
    issuer: SITE.entity_id,
    callbackUrl: SITE.reply_urls[0],
    idpCert,
    validateInResponseTo: 'always',
    ...options,
  });
  const { searchParams } = new URL(
    await site.getAuthorizeUrlAsync('/courses?a="1"&b', undefined, {}),
  );
  return { site, body: Object.fromEntries(searchParams) };
}

describe('single sign-on', () => {
  const signOn = (body, query = {}, client = admin) =>
    client.send('POST /auth/saml/auth', { query, body });
  const responseIn = ({ body }) => ({
    SAMLResponse: /name="SAMLResponse"\s+value="([^"]+)"/.exec(body)[1],
  });

  it('is accepted by an independent service provider, with names as text', async () => {
    const tech = await gateway.signIn('tech');
    await tech.call('PUT /api/v1/user/users/{id}', {
      params: { id: demoUserId('tech') },
      body: { first_name: '<b>丽&华</b>\r\n"x"' },
    });
    const { site, body } = await partnerSite();
    const reply = await signOn(body, { sp: 'academy', platform: 'web' }, tech);

    expect(reply.body).toContain('action="https://academy.example/acs"');
    expect(reply.body).toContain('value="/courses?a=&#34;1&#34;&#38;b"');
    const { profile } = await site.validatePostResponseAsync(responseIn(reply));
    expect(profile).toMatchObject({
      nameID: demoUserId('tech'),
      tpp_number: 'TP1234567',
      role: 'dealer_technician',
      first_name: '<b>丽&华</b> "x"',
    });
    expect(profile.getAssertionXml()).toContain('AuthnStatement');
  });

  it("takes a request that isn't deflated, and signs what it says", async () => {
    const { site, body } = await partnerSite({ skipRequestCompression: true });
    const xml = Buffer.from(responseIn(await signOn(body)).SAMLResponse, 'base64').toString();
    const SAMLResponse = Buffer.from(xml.replace('TP1234567', 'TP7654321')).toString('base64');
    await expect(site.validatePostResponseAsync({ SAMLResponse })).rejects.toThrow(/signature/i);
  });

  it.each([
    ['saml_reply_url_unknown', { callbackUrl: 'https://academy.example/acs/other' }, {}],
    ['saml_site_unknown', { issuer: 'https://stranger.example' }, {}],
    ['saml_site_unknown', {}, { sp: 'another' }],
  ])('answers only a registered site at a registered address: %s', async (code, options, query) => {
    expect((await signOn((await partnerSite(options)).body, query)).json().extra.code).toBe(code);
  });

  it.each([
    [
      'a document type',
      (xml) => xml.replace('<samlp:AuthnRequest', '<!DOCTYPE x><samlp:AuthnRequest'),
    ],
    ['another version', (xml) => xml.replace('Version="2.0"', 'Version="1.1"')],
    ['no XML', () => 'hello'],
  ])('refuses a request with %s', async (_, spoil) => {
    const { body } = await partnerSite({ skipRequestCompression: true });
    const SAMLRequest = btoa(spoil(atob(body.SAMLRequest)));
    expect((await signOn({ SAMLRequest })).json().extra.code).toBe('saml_request_invalid');
  });

  it('names the origins that the page may post to', async () => {
    expect((await visit(gateway, '/auth/saml/sites')).headers['x-form-action']).toBe(
      'https://academy.example https:',
    );
  });

  it('takes a request that the site posts from its own origin', async () => {
    const { site } = await partnerSite({ skipRequestCompression: true });
    const posted = await gateway.app.inject({
      method: 'POST',
      url: '/pages/sso?sp=academy',
      headers: { origin: 'https://academy.example' },
      payload: await site.getAuthorizeMessageAsync('/a?b="c"'),
    });
    const { pathname, searchParams } = new URL(posted.headers.location, 'http://portal.example');
    const { sp, ...body } = Object.fromEntries(searchParams);
    expect([pathname, sp, body.RelayState]).toEqual(['/login/sso', 'academy', '/a?b="c"']);
    const { profile } = await site.validatePostResponseAsync(responseIn(await signOn(body)));
    expect(profile.username).toBe('admin');
  });

  it('gives a site the NameID and the attribute names that it needs', async () => {
    const claim = 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/emailaddress';
    const entity_id = 'urn:another';
    await gateway.operator.call('PUT /platform/v1/saml_sites', {
      body: {
        ...SITE,
        name: 'mail',
        entity_id,
        name_id: 'email',
        attribute_names: { email: claim },
      },
    });
    const { site, body } = await partnerSite({ issuer: entity_id });
    expect(
      (await site.validatePostResponseAsync(responseIn(await signOn(body)))).profile,
    ).toMatchObject({
      nameID: 'admin@harborlight.example',
      nameIDFormat: 'urn:oasis:names:tc:SAML:1.1:nameid-format:emailAddress',
      [claim]: 'admin@harborlight.example',
    });
  });
});

// Written out, and sent by method and address, so that renaming an operation can't go unnoticed.
it('answers each call that outside clients rely on, at its path', async () => {
  let token = '';
  async function call(line, payload, bearer = token) {
    const [method, url] = line.split(' ');
    const reply = await gateway.app.inject({
      method,
      url,
      payload,
      headers: bearer ? { authorization: `Bearer ${bearer}` } : {},
    });
    expect([line, reply.statusCode]).toEqual([line, 200]);
    return reply.headers['content-type'].includes('json') ? reply.json().ret : reply.body;
  }
  const { invitation_url, tpp_number } = await gateway.operator.call('POST /platform/v1/dealers', {
    body: { name: 'Walk', email: 'walk@x.example', first_name: 'W', last_name: 'K' },
  });
  const user = { username: 'walk@x.example', password: DEMO_PASSWORD };
  const dealers = '/cf/v1/dealer-management/dealers';
  const hints = '/bw/v1/user_hint_record/user_hint_records';

  expect(
    (await call('GET /cf/v1/external/master_key_validation?master_key_token=MK-DEMO-00001')).valid,
  ).toBe(true);
  await call(
    'POST /api/v1/dealer/dealer/register',
    { user, tpp_number },
    new URL(invitation_url).searchParams.get('jwt'),
  );
  await call('POST /auth/', { ...user, tpp: tpp_number });
  ({ token } = await call('POST /auth/', {
    ...user,
    username: `dealer;${tpp_number};${user.username}`,
  }));
  const { sub: id, sid } = decodeJwt(token);

  expect(
    await call(
      'POST /auth/saml/auth?sp=academy&platform=web&RelayState=x',
      (await partnerSite()).body,
    ),
  ).toContain('SAMLResponse');
  expect(
    (await call('GET /api/v1/organization/organizations')).results[0].feature_flags.free_trial,
  ).toBe(true);
  expect(await call(`GET ${dealers}/me`)).toMatchObject({ id, contact: { first_name: 'W' } });
  expect((await call(`GET ${dealers}/others`)).results).toEqual([]);
  await call('PUT /cf/v1/dealer-management/tpp_config', {
    support_email: 'a@x.example',
    support_first_name: 'A',
    support_last_name: 'B',
    support_phone: '4155550100',
  });
  const grant = await call('GET /api/v1/face/tracking_objects/get_token');
  const image = await uploadLogo(
    gateway.anonymous.with({ authorization: `Bearer ${token}` }),
    pngOf(99),
    grant,
  );
  expect(image).toEqual({ Key: grant.Key, Bucket: grant.Bucket });
  await call(`POST ${dealers}/create_avatar`, { image });
  await call(`PUT ${dealers}/update_avatar`, { image });
  expect((await call('GET /api/v1/web/meta/get_timezones')).map(([name]) => name)).toContain(
    'Asia/Shanghai',
  );
  expect(
    (await call(`PUT /api/v1/user/users/${id}`, { temperature_unit: 'celsius' })).temperature_unit,
  ).toBe('celsius');
  await call('POST /api/v1/user/auth/change_password', {
    old_password: DEMO_PASSWORD,
    new_password: 'Another#Pass1',
  });
  await call(`POST ${hints}`, {
    product: 'dealer_portal',
    client: 'web',
    hint_key: 'upload_photo',
    actions: { allow: true },
  });
  expect((await call(`GET ${hints}?hint_key=upload_photo`)).results[0].actions.allow).toBe(true);

  await gateway.db.insert(sessions).values({
    userId: id,
    parentId: sid,
    customerId: demoId('Alder Creek Dental'),
    secretHash: hashToken('secret'),
    createdAt: gateway.now,
    expiresAt: gateway.now,
  });
  expect(decodeJwt((await call('GET /auth/temporary_login_return?token=secret')).token).sid).toBe(
    sid,
  );
  await call('POST /auth/logout');
});

describe('the status', () => {
  const read = (language = 'en-US') =>
    gateway.anonymous.with({ 'accept-language': language }).call('GET /api/v1/web/status');
  const conditionOf = async (component) =>
    (await read()).components.find(({ id }) => id === component).condition;

  it("shows the operator's incident on its components, until it is resolved", async () => {
    const { id } = await gateway.operator.call('POST /platform/v1/incidents', {
      body: {
        title: 'Uploads fail',
        title_zh: '上传失败',
        message: 'Looking',
        impact: 'outage',
        components: ['files'],
      },
    });
    expect(await conditionOf('files')).toBe('outage');
    await gateway.operator.call('POST /platform/v1/incidents/{id}/updates', {
      params: { id },
      body: { message: 'Fixed', resolved: true },
    });

    expect(await conditionOf('files')).not.toBe('outage');
    expect((await read('zh-CN')).incidents[0]).toMatchObject({
      title: '上传失败',
      resolved_at: gateway.now.toISOString(),
      updates: [{ message: 'Fixed' }, { message: 'Looking' }],
    });
  });

  it('measures jobs that wait too long', async () => {
    await visit(gateway, '/pages/forgot-password', { email: 'aiko@harborlight.example' });
    gateway.advance(30 * MINUTE_MS);
    expect(await conditionOf('jobs')).toBe('degraded');
  });

  it("still answers when the database doesn't", async () => {
    const execute = jest.spyOn(gateway.db, 'execute').mockRejectedValue(new Error('no connection'));
    gateway.advance(MINUTE_MS);
    const { components, incidents } = await read().finally(() => execute.mockRestore());
    expect(components).toContainEqual({ id: 'database', condition: 'outage' });
    expect(incidents).toBeNull();
  });
});

describe('the user guide', () => {
  it('has the same chapters in both languages, each served with links that lead somewhere', async () => {
    const slugs = (await readChapters('en-US')).map(({ slug }) => slug);
    for (const language of LANGUAGES) {
      const chapters = await readChapters(language);
      expect(chapters.map(({ slug }) => slug)).toEqual(slugs);
      const contents = (await visit(gateway, `/guide?lang=${language}&id=any`)).body;
      for (const { slug, markdown } of chapters) {
        expect(contents).toContain(`/guide/${language}/${slug}`);
        const { statusCode, body } = await visit(gateway, `/guide/${language}/${slug}.md`);
        // Bold that ends in Chinese punctuation isn't bold in Markdown, and shows its stars.
        expect([slug, statusCode, body.includes('**')]).toEqual([slug, 200, false]);
        for (const [, target] of markdown.matchAll(/\]\(([\w-]+)\.md/g))
          expect(slugs).toContain(target);
      }
    }
    expect((await visit(gateway, '/guide/en-US/..%2F..%2Fgateway')).statusCode).toBe(404);
  });
});
