import { buildGateway } from '../build-gateway';
import { ensureChromium } from '../checks/chromium';
import { checkComposeFile } from '../checks/compose';
import { jest, playwright } from '../checks/suites';
import { CommandError } from '../command-error';
import { pathWithCondaProgram } from '../servers/conda-programs';
import { startMailpit } from '../servers/mailpit';
import { startPostgres } from '../servers/postgres';
import { startSeaweedFs } from '../servers/seaweedfs';
import build from './build';

const inBrowser = (project: string, env?: Record<string, string>) => async (args: string[]) => {
  await ensureChromium();
  await build([]);
  await playwright([...args, '--project', project], env);
};

const SUITES: Record<string, (args: string[]) => Promise<unknown>> = {
  /** The gateway's tests again, on a real PostgreSQL, where races are real too. */
  async postgres(args) {
    const postgres = await startPostgres();
    await jest([...args, '--selectProjects', 'gateway'], {
      TEST_DATABASE_URL: postgres.url,
    }).finally(postgres.stop);
  },
  /** Mail through a real SMTP server, and logos through a real S3 server. */
  async servers(args) {
    const [mailpit, seaweedfs] = await Promise.all([startMailpit(), startSeaweedFs()]);
    await jest(['real-servers', ...args], {
      TEST_SERVERS: JSON.stringify({ mailpit, seaweedfs }),
    }).finally(() => Promise.all([mailpit.stop(), seaweedfs.stop()]));
  },
  /** Bad input and every kind of caller on every operation; crashes, shutdown, backup and restore. */
  async faults(args) {
    const [postgres] = await Promise.all([startPostgres(), buildGateway()]);
    await jest([...args, '--selectProjects', 'faults'], {
      TEST_FAULTS: '1',
      TEST_DATABASE_URL: postgres.url,
    }).finally(postgres.stop);
  },
  /** The site agent's camera code, against a real RTSP server, an ONVIF client and real multicast. */
  cameras: (args) =>
    jest(['real-cameras', ...args], { TEST_CAMERAS: '1', PATH: pathWithCondaProgram('mediamtx') }),
  agent: (args) => inBrowser('agent', { PATH: pathWithCondaProgram('mediamtx') })(args),
  flows: inBrowser('flows'),
  usability: inBrowser('usability'),
  releases: inBrowser('releases'),
  compose: checkComposeFile,
  stack: inBrowser('stack'),
};

/** Runs every suite, or the one named, with any further arguments passed to its runner. */
export default async function testFull([name, ...args]: string[]): Promise<void> {
  const chosen = Object.entries(SUITES).filter(([known]) => !name || known === name);
  if (chosen.length === 0)
    throw new CommandError(
      `There is no suite "${name}". Choose one of: ${Object.keys(SUITES).join(', ')}.`,
    );
  for (const [known, suite] of chosen) {
    console.log(`\n── ${known} ──`);
    await suite(args);
  }
}
