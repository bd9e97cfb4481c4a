import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'portal', client_secret: 'a-client-secret-for-tests' };
const SCOPE = 'openid email profile';
const HOUR_SECONDS = 3600;

interface Person {
  sub: string;
  email: string;
  email_verified?: boolean;
}

/** A company's OpenID Connect provider, on loopback. Whoever `person` is signs in there, without a form. */
export class CompanyProvider {
  person: Person = { sub: 'nobody', email: 'nobody@company.example' };
  readonly settings;
  private readonly people = new Map<string, Person>();
  private readonly provider: Provider;

  private constructor(
    private readonly server: Server,
    private readonly redirectUri: string,
  ) {
    const { address, port } = server.address() as AddressInfo;
    this.settings = { ...CLIENT, issuer: `http://${address}:${port}` };
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const lifetimes = [
      'AccessToken',
      'AuthorizationCode',
      'Grant',
      'IdToken',
      'Interaction',
      'Session',
    ];
    this.provider = new Provider(this.settings.issuer, {
      clients: [
        {
          ...CLIENT,
          redirect_uris: [redirectUri],
          token_endpoint_auth_method: 'client_secret_post',
        },
      ],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['a-cookie-key-for-tests'] },
      claims: { email: ['email', 'email_verified'], profile: ['name'] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: Object.fromEntries(lifetimes.map((name) => [name, HOUR_SECONDS])),
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({ ...this.people.get(sub), sub }),
      }),
    });
    const serve = this.provider.callback();
    server.on('request', (request, response) => {
      void (request.url?.startsWith('/interaction/')
        ? this.signIn(request, response)
        : serve(request, response));
    });
  }

  static async start(redirectUri: string, host = '127.0.0.1'): Promise<CompanyProvider> {
    const server = createServer();
    await once(server.listen(0, host), 'listening');
    return new CompanyProvider(server, redirectUri);
  }

  /** Goes there as a new browser would, and gives the query that it is sent back with. */
  async answer(url: string, person: Person): Promise<string> {
    this.person = person;
    const cookies = new Map<string, string>();
    let next = new URL(url);
    while (!next.href.startsWith(this.redirectUri)) {
      const cookie = [...cookies.values()].join('; ');
      const reply = await fetch(next, { redirect: 'manual', headers: { cookie } });
      for (const [pair = ''] of reply.headers.getSetCookie().map((line) => line.split(';')))
        cookies.set(pair.split('=')[0] ?? '', pair);
      const location = reply.headers.get('location');
      if (!location) throw new Error(`The provider answered ${await reply.text()}`);
      next = new URL(location, next);
    }
    return next.search;
  }

  /** For tests that undo a request and send it again. */
  keepCodesValid(): void {
    Object.assign(this.provider.AuthorizationCode.prototype, { consume: () => Promise.resolve() });
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private async signIn(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const accountId = this.person.sub;
    this.people.set(accountId, this.person);
    const grant = new this.provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope(SCOPE);
    const consent = { grantId: await grant.save() };
    await this.provider.interactionFinished(request, response, { login: { accountId }, consent });
  }
}
