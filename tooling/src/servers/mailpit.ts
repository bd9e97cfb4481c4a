import { freePort } from '../free-port';
import { launch, stop } from '../processes';
import { waitUntil } from '../wait-until';
import { findCondaProgram } from './conda-programs';

export interface Mailpit {
  smtpPort: number;
  /** Of its inbox and API. */
  url: string;
  stop: () => Promise<void>;
}

/** A throwaway SMTP server on loopback, which keeps what it gets. */
export async function startMailpit(): Promise<Mailpit> {
  const [smtpPort, httpPort] = await Promise.all([freePort(), freePort()]);
  const server = launch(
    findCondaProgram('mailpit'),
    [
      `--smtp=127.0.0.1:${smtpPort}`,
      `--listen=127.0.0.1:${httpPort}`,
      '--disable-version-check',
      '--smtp-disable-rdns',
    ],
    { stdio: 'ignore' },
  );
  const url = `http://127.0.0.1:${httpPort}`;
  await waitUntil('Mailpit', async () => (await fetch(`${url}/readyz`)).ok);
  return { smtpPort, url, stop: () => stop(server) };
}
