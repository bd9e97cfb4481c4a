import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { launch, onOutput, stop } from '@portal/tooling/processes';
import { ROOT } from '@portal/tooling/project';

export interface Portal {
  url: string;
  dataDir: string;
  outboxUrl: string | undefined;
  /** All that it has printed. */
  output: string;
  stop: () => Promise<void>;
  /** Ends it with SIGKILL, so that it cleans nothing up. */
  crash: () => Promise<void>;
}

/** A developer's own settings must not point a test at real data. */
const NO_REAL_PARTS = Object.fromEntries(
  [
    'HOST',
    'PUBLIC_URL',
    'RELEASES_DIR',
    'DATABASE_URL',
    'DATABASE_DIRECT_URL',
    'GATEWAY_URL',
    'METRICS_PORT',
    'SMTP_URL',
    'TWILIO_ACCOUNT_SID',
    'DEMO_OUTBOX',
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
  checkout = ROOT,
): Promise<Portal> {
  const dataDir = settings.DATA_DIR ?? temporaryDirectory();
  const child = launch(process.execPath, ['tooling/run.mjs', ...command], {
    cwd: checkout,
    env: { ...testSettings(dataDir), ...settings },
  });
  function removeOwnData(): void {
    if (!settings.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
  }
  const stopPortal = (): Promise<void> => stop(child).finally(removeOwnData);
  const crash = (): Promise<void> => stop(child, 'SIGKILL');
  let output = '';

  return new Promise((resolve, reject) => {
    onOutput(child, (text) => {
      output += text;
      const url = /is ready at (\S+)/.exec(output)?.[1];
      const outboxUrl = /Demo mail: (\S+)/.exec(output)?.[1];
      if (url) resolve({ url, dataDir, outboxUrl, output, stop: stopPortal, crash });
    });
    void child.once('close', (code) => {
      removeOwnData();
      reject(new Error(`Exited with ${code}:\n${output}`));
    });
  });
}
