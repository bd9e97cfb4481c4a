import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildGateway } from '../build-gateway';
import { CommandError } from '../command-error';
import { freePort } from '../free-port';
import { launch, run, stop } from '../processes';
import { ROOT, WEB_PACKAGES } from '../project';
import { waitUntil } from '../wait-until';
import { isReady, replicaWith } from './gateway';
import type { Replica } from './gateway';
import { startPostgres } from './postgres';

export interface Stack {
  url: string;
  releasesDir: string;
  platformToken: string;
  replicas: Replica[];
  stop: () => Promise<void>;
}

const BROTLI_MODULE = '/usr/lib/nginx/modules/ngx_http_brotli_static_module.so';

/**
 * The topology of docker-compose.yml without Docker, in demo mode: PostgreSQL, two gateways from the
 * production bundle, each package published by its own process, and nginx on the same template.
 */
export async function startStack(): Promise<Stack> {
  if (!existsSync(BROTLI_MODULE))
    throw new CommandError(
      "This needs Debian's nginx. Install it with: sudo apt-get install -y nginx-light libnginx-mod-http-brotli-static",
    );
  const directory = mkdtempSync(path.join(tmpdir(), 'portal-stack-'));
  // Under root, nginx's workers run as another user.
  chmodSync(directory, 0o755);
  const releasesDir = path.join(directory, 'releases');
  const listen = `127.0.0.1:${await freePort()}`;
  const url = `http://${listen}`;
  const [postgres] = await Promise.all([startPostgres(), buildGateway()]);

  const settings = {
    DEMO: '1',
    DATABASE_URL: postgres.url,
    DATA_DIR: directory,
    RELEASES_DIR: releasesDir,
    PUBLIC_URL: url,
    SESSION_SECRET: randomBytes(32).toString('hex'),
    PLATFORM_TOKEN: randomBytes(32).toString('hex'),
    TRUST_PROXY: 'loopback',
    LOG_LEVEL: 'error',
  };
  const newReplica = async (): Promise<Replica> =>
    replicaWith({ ...settings, METRICS_PORT: String(await freePort()) });
  const replicas = [await newReplica(), await newReplica()];
  // All at once, on an empty database and an empty folder, as Compose does it.
  await Promise.all([
    ...replicas.map((replica) => replica.start()),
    ...WEB_PACKAGES.map(({ name }) =>
      run(process.execPath, ['tooling/run.mjs', 'release', name, '--if-changed'], {
        env: { RELEASES_DIR: releasesDir },
      }),
    ),
  ]);

  const nginxSettings = {
    GATEWAYS: replicas.map((replica) => new URL(replica.url).host).join(' '),
    RELEASES_DIR: releasesDir,
    WORK_DIR: path.join(directory, 'nginx'),
    ACCESS_LOG: path.join(directory, 'access.log'),
    LISTEN: listen,
  };
  const nginx = launch('sh', [path.join(ROOT, 'tooling/deploy/run-nginx.sh')], {
    env: { PATH: process.env.PATH, ...nginxSettings },
    extendEnv: false,
    stdio: 'inherit',
  });
  await waitUntil('nginx', () => isReady(url), 20_000);

  return {
    url,
    releasesDir,
    platformToken: settings.PLATFORM_TOKEN,
    replicas,
    async stop() {
      await Promise.all([stop(nginx), ...replicas.map((replica) => replica.kill())]);
      await postgres.stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
