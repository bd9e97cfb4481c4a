import { companyAccounts } from '../modules/identity/company/tables';
import { newSecret } from '../modules/identity/factors/codes';
import { pendingSignIns } from '../modules/identity/session/tables';
import { only } from '../platform/database/queries';
import { hashToken } from '../platform/tokens';
import { DEMO_PASSWORD, demoUserId, MAIN_DEALER } from '../testing';
import type { TestClient, TestGateway } from '../testing';
import { CompanyProvider } from '../testing/company-provider';
import { codeAt } from '../testing/test-browser';
import { TestPasskey } from '../testing/test-passkey';
import type { Input } from './request';

const API = '/cf/v1/dealer-management';
const COMPANY = `${API}/company_sign_in`;

/** Not 127.0.0.1, which the samples use for an address that the gateway must refuse. */
export const PROVIDER_HOST = '127.0.0.2';

async function arrangeCompany(gateway: TestGateway, admin: TestClient, provider: CompanyProvider) {
  async function answerTo(
    reply: Awaited<ReturnType<TestClient['send']>>,
    name: string,
  ): Promise<Input> {
    const { url } = reply.json<{ ret: { url: string } }>().ret;
    const query = await provider.answer(url, { sub: name, email: `${name}@harborlight.example` });
    const { name: cookie, value } = only(reply.cookies);
    return { headers: { cookie: `${cookie}=${value}` }, body: { query } };
  }

  await admin.call(`PUT ${COMPANY}`, { body: provider.settings });
  const tested = await answerTo(await admin.send(`POST ${COMPANY}/test`), 'admin');
  await admin
    .with(tested.headers as Record<string, string>)
    .call(`POST ${COMPANY}/test_result`, { body: tested.body as { query: string } });
  await gateway.db
    .insert(companyAccounts)
    .values({ userId: demoUserId('diego'), dealerId: MAIN_DEALER.id, subject: 'diego' });
  const begun = await gateway.anonymous.send('POST /auth/company', {
    body: { tpp: MAIN_DEALER.tpp },
  });
  return {
    [`PUT ${COMPANY}`]: { body: provider.settings },
    [`POST ${COMPANY}/test_result`]: tested,
    'POST /auth/company/return': await answerTo(begun, 'diego'),
  };
}

/** The cookie of a sign-in that waits for its second step. */
async function halfwayAs({ db }: TestGateway, username: string): Promise<{ cookie: string }> {
  await db.insert(pendingSignIns).values({
    tokenHash: hashToken(username),
    userId: demoUserId(username),
    method: 'password',
    expiresAt: new Date('2030-01-01'),
  });
  return { cookie: `portal_sign_in=${username}` };
}

/** Gives the admin a passkey and the dealer a provider. It ends the admin's other sessions. */
export async function arrangeSignIn(gateway: TestGateway, admin: TestClient) {
  const { PUBLIC_URL } = gateway.services.config;
  const provider = await CompanyProvider.start(`${PUBLIC_URL}/login/company`, PROVIDER_HOST);
  provider.keepCodesValid();

  const key = new TestPasskey(PUBLIC_URL);
  const setup = await admin.call(`POST ${API}/second_factors/setup`);
  const added = await admin.call(`POST ${API}/second_factors`, {
    body: { passkey: key.create(setup.passkey_options) },
  });
  const [code] = added.recovery_codes;
  const { options } = await admin.call('POST /auth/passkey/options');
  const secret = newSecret();
  const authenticator = { secret, code: codeAt(secret, gateway.now) };
  const newcomer = await halfwayAs(gateway, 'aiko');
  const colleague = await gateway.signIn('diego');

  const hints: Record<string, Input> = {
    ...(await arrangeCompany(gateway, admin, provider)),
    'POST /auth/second_step': { headers: await halfwayAs(gateway, 'admin'), body: { code } },
    'POST /auth/second_step/setup': { headers: newcomer },
    'POST /auth/second_step/factor': { headers: newcomer, body: authenticator },
    'POST /auth/passkey': { body: { passkey: key.sign(options) } },
    'POST /auth/proof': { body: { code, password: DEMO_PASSWORD } },
    [`POST ${API}/second_factors`]: { body: authenticator },
    [`DELETE ${API}/sessions/{id}`]: {
      params: { id: only((await colleague.call(`GET ${API}/sessions`, { query: {} })).results).id },
    },
  };
  return { provider, signInHints: hints };
}
