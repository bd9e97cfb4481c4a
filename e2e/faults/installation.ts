import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { unwrapEnvelope } from '@portal/shared-contracts/api';
import { run } from '@portal/tooling/processes';
import { replicaWith } from '@portal/tooling/servers/gateway';
import type { Replica } from '@portal/tooling/servers/gateway';
import { LOGO } from '../support/logo';
import { temporaryDirectory, testSettings } from '../support/portal';

type Settings = Record<string, string>;

export const API = '/cf/v1/dealer-management';
export const DEMO_PASSWORD = 'DemoPortal#1';

/** One DATA_DIR and one set of secrets, with the gateways and commands that run on them. */
export class Installation {
  readonly dataDir = temporaryDirectory();
  readonly settings: Settings;
  private readonly replicas: Replica[] = [];

  constructor(settings: Settings) {
    this.settings = {
      ...testSettings(this.dataDir),
      PUBLIC_URL: 'http://127.0.0.1',
      SESSION_SECRET: randomBytes(32).toString('hex'),
      PLATFORM_TOKEN: randomBytes(32).toString('hex'),
      DEMO_SIMULATOR: '0',
      LOG_LEVEL: 'warn',
      ...settings,
    };
  }

  async startGateway(settings: Settings = {}): Promise<Replica> {
    const replica = await replicaWith({ ...this.settings, ...settings });
    this.replicas.push(replica);
    await replica.start();
    return replica;
  }

  /** What `npm run <args>` prints. */
  npmRun(args: string[], settings: Settings = {}): Promise<string> {
    return run(process.execPath, ['tooling/run.mjs', ...args], {
      env: { ...this.settings, ...settings },
    });
  }

  async remove(): Promise<void> {
    await Promise.all(this.replicas.map((replica) => replica.kill()));
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

/** Calls a gateway over HTTP. */
export class Caller {
  constructor(
    readonly url: string,
    readonly headers: Settings = {},
  ) {}

  static async signIn(
    { url }: { url: string },
    username = 'admin',
    tpp = 'TP1234567',
    password = DEMO_PASSWORD,
  ): Promise<Caller> {
    const anonymous = new Caller(url);
    const grant = await anonymous.call('POST /auth/', { tpp, username, password });
    return anonymous.with({ authorization: `Bearer ${(grant as { token: string }).token}` });
  }

  with(headers: Settings): Caller {
    return new Caller(this.url, { ...this.headers, ...headers });
  }

  at({ url }: Replica): Caller {
    return new Caller(url, this.headers);
  }

  /** Gives up when the portal would. */
  send(request: string, body?: object): Promise<Response> {
    const [method, path] = request.split(' ');
    const isJson = body !== undefined && !(body instanceof FormData);
    return fetch(`${this.url}${path}`, {
      method,
      headers: { ...this.headers, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
      redirect: 'manual',
      signal: AbortSignal.timeout(30_000),
    });
  }

  async call(request: string, body?: object): Promise<unknown> {
    const reply = await this.send(request, body);
    return unwrapEnvelope(reply.status, await reply.json());
  }
}

/** Gives the dealer a logo, and returns its address. */
export async function uploadLogo(admin: Caller): Promise<string> {
  const form = new FormData();
  form.set('file', new Blob([LOGO]), 'logo.png');
  const grant = await admin.call('GET /api/v1/face/tracking_objects/get_token');
  const { token } = grant as { token: string };
  const image = await admin.call(`POST /files/uploads?token=${token}`, form);
  const dealer = await admin.call(`POST ${API}/dealers/create_avatar`, { image });
  return (dealer as { logo_url: string }).logo_url;
}
