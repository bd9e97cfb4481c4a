import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { own, stop } from '@portal/tooling/processes';
import { ROOT } from '@portal/tooling/project';

export interface Portal {
  url: string;
  dataDir: string;
  outboxUrl: string | undefined;
  /** All that it has printed. */
  output: string;
  process: ChildProcess;
  stop: () => Promise<void>;
}

/** A developer's own settings must not point a test at real data. */
const NO_REAL_PARTS = Object.fromEntries(
  [
    'HOST',
    'PUBLIC_URL',
    'RELEASES_DIR',
    'DATABASE_URL',
    'GATEWAY_URL',
    'METRICS_PORT',
    'SMTP_URL',
    'SENTRY_DSN',
    'S3_BUCKET',
    'STRIPE_SECRET_KEY',
  ].map((name) => [name, '']),
);
/** Every test comes from one address. */
const NO_RATE_LIMITS = { RATE_LIMIT: '1000000', PUBLIC_RATE_LIMIT: '1000000' };

export const testSettings = (dataDir: string): Record<string, string> => ({
  ...NO_REAL_PARTS,
  ...NO_RATE_LIMITS,
  PORT: '0',
  DATA_DIR: dataDir,
});

export const temporaryDirectory = (): string => mkdtempSync(path.join(tmpdir(), 'portal-e2e-'));

/** Runs what `npm start` runs, on a free port. It rejects with the output if the portal doesn't start. */
export function startPortal(
  settings: Record<string, string> = {},
  command = ['start'],
): Promise<Portal> {
  const dataDir = settings.DATA_DIR ?? temporaryDirectory();
  const child = own(
    spawn(process.execPath, ['tooling/run.mjs', ...command], {
      cwd: ROOT,
      env: { ...process.env, ...testSettings(dataDir), ...settings },
    }),
  );
  const removeOwnData = (): void =>
    void (settings.DATA_DIR ?? rmSync(dataDir, { recursive: true, force: true }));
  let output = '';

  return new Promise((resolve, reject) => {
    function onOutput(text: Buffer): void {
      output += text.toString();
      const url = /is ready at (\S+)/.exec(output)?.[1];
      const outboxUrl = /Demo mail: (\S+)/.exec(output)?.[1];
      if (url)
        resolve({
          url,
          dataDir,
          outboxUrl,
          output,
          process: child,
          stop: () => stop(child).finally(removeOwnData),
        });
    }
    child.stdout?.on('data', onOutput);
    child.stderr?.on('data', onOutput);
    child.once('close', (code) => {
      removeOwnData();
      reject(new Error(`Exited with ${code}:\n${output}`));
    });
  });
}
