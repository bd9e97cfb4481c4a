import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort } from '../free-port';
import { launch, stop } from '../processes';
import { waitUntil } from '../wait-until';
import { findCondaProgram } from './conda-programs';

export interface SeaweedFs {
  /** Of its S3 API. */
  port: number;
  credentials: { accessKeyId: string; secretAccessKey: string };
  createBucket: (name: string) => Promise<unknown>;
  stop: () => Promise<void>;
}

const PORT_FLAGS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

/** A throwaway S3 server on loopback, which checks signatures. */
export async function startSeaweedFs(): Promise<SeaweedFs> {
  const program = findCondaProgram('weed');
  const directory = mkdtempSync(path.join(tmpdir(), 'portal-seaweedfs-'));
  const [accessKey, secretKey] = [randomUUID(), randomUUID()];
  const identity = { name: 'portal', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  writeFileSync(path.join(directory, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = await Promise.all(PORT_FLAGS.map(freePort));
  const portOf = (part: string): number => ports[PORT_FLAGS.indexOf(`${part}.port`)] ?? 0;
  const port = portOf('s3');

  const flags = {
    // Unless told otherwise, it listens on every interface.
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    's3.ip.bind': '127.0.0.1',
    ...Object.fromEntries(PORT_FLAGS.map((flag, index) => [flag, ports[index]])),
    dir: directory,
    s3: true,
    's3.config': 's3.json',
    's3.port.iceberg': 0,
    's3.localSocket': path.join(directory, 's3.sock'),
    'filer.localSocket': path.join(directory, 'filer.sock'),
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 16,
    'volume.max': 32,
  };
  const server = launch(
    program,
    ['server', ...Object.entries(flags).map(([flag, value]) => `-${flag}=${value}`)],
    {
      cwd: directory,
      stdio: 'ignore',
    },
  );
  const answers = async (url: string): Promise<boolean> => (await fetch(url)).ok;
  await waitUntil("SeaweedFS's volumes", () =>
    answers(`http://127.0.0.1:${portOf('master')}/dir/assign`),
  );
  await waitUntil("SeaweedFS's S3 API", () => answers(`http://127.0.0.1:${port}/healthz`));

  return {
    port,
    credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
    createBucket: (name) =>
      fetch(`http://127.0.0.1:${portOf('filer')}/buckets/${name}/`, { method: 'POST' }),
    async stop() {
      // Its orderly shutdown waits many seconds, for data that is about to be deleted.
      await stop(server, 'SIGKILL');
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
