import type { InputOf, OperationId, ResultOf } from '@portal/shared-contracts/api';
import type { InjectOptions, LightMyRequestResponse } from 'fastify';
import { TOTP } from 'otpauth';
import { DEMO_PASSWORD, MAIN_DEALER } from '../demo/accounts';
import { TestClient } from './test-client';
import type { TestGateway } from './test-gateway';

const FACTORS = '/cf/v1/dealer-management/second_factors';
const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; rv:130.0) Gecko/20100101 Firefox/130.0';

export const codeAt = (secret: string, time: Date): string =>
  new TOTP({ secret }).generate({ timestamp: time.getTime() });

/** A caller who keeps cookies and names an origin, as a browser does. */
export class TestBrowser extends TestClient {
  private readonly cookies = new Map<string, string>();

  constructor(private readonly gateway: TestGateway) {
    super(gateway.app, { origin: gateway.services.config.PUBLIC_URL, 'user-agent': FIREFOX });
  }

  override async send<Id extends OperationId>(
    id: Id,
    input?: InputOf<Id>,
    options: InjectOptions = {},
  ): Promise<LightMyRequestResponse> {
    const reply = await super.send(id, input, options);
    for (const { name, value } of reply.cookies) this.cookies.set(name, value);
    this.headers.cookie = [...this.cookies].map((cookie) => cookie.join('=')).join('; ');
    return reply;
  }

  /** `ok`, or the code of the refusal. */
  async outcome<Id extends OperationId>(id: Id, input?: InputOf<Id>): Promise<string> {
    const reply = await this.send(id, input);
    return reply.statusCode === 200 ? 'ok' : reply.json<{ extra: { code: string } }>().extra.code;
  }

  givePassword(username: string, password = DEMO_PASSWORD, tpp = MAIN_DEALER.tpp): Promise<string> {
    return this.outcome('POST /auth/', { body: { tpp, username, password } });
  }

  async isSignedIn(): Promise<boolean> {
    return (await this.outcome('GET /cf/v1/dealer-management/dealers/me')) === 'ok';
  }

  async addAuthenticator(): Promise<ResultOf<`POST ${typeof FACTORS}`> & { secret: string }> {
    const { secret } = await this.call(`POST ${FACTORS}/setup`);
    const body = { secret, code: codeAt(secret, this.gateway.now) };
    return { secret, ...(await this.call(`POST ${FACTORS}`, { body })) };
  }
}
