import { buildGateway } from '../build-gateway';
import { ensureChromium } from '../checks/chromium';
import { checkComposeFile } from '../checks/compose';
import { isCombinedRun, jest, playwright } from '../checks/suites';
import { withTimeSummary } from '../checks/timings';
import { CommandError } from '../command-error';
import { isDeploymentTested, listDeploymentFiles, recordAsTested } from '../images/tested-files';
import { pathWithCondaProgram } from '../servers/conda-programs';
import { startMailpit } from '../servers/mailpit';
import { startPostgres } from '../servers/postgres';
import { startSeaweedFs } from '../servers/seaweedfs';
import build from './build';

type Suite = (args: string[]) => Promise<unknown>;

/** For the suites that start their own portals. */
const OWN_PORTAL = { NO_SHARED_PORTAL: '1' };

let built: Promise<void> | undefined;

async function inBrowser(
  projects: string[],
  args: string[],
  env?: Record<string, string>,
): Promise<void> {
  await ensureChromium();
  built ??= build([]);
  await built;
  await playwright([...args, ...projects.map((project) => `--project=${project}`)], env);
}

/** These use one demo portal. In a whole run they are the one suite `browser`. */
const SHARED_PORTAL_SUITES: Record<string, Suite> = {
  portal: (args) => inBrowser(['portal'], args),
  flows: (args) => inBrowser(['flows'], args),
  usability: (args) => inBrowser(['usability'], args),
};

const SUITES: Record<string, Suite> = {
  /** The gateway's tests on a real PostgreSQL, where races are real too. */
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
  agent: (args) =>
    inBrowser(['agent'], args, { ...OWN_PORTAL, PATH: pathWithCondaProgram('mediamtx') }),
  browser: (args) =>
    inBrowser([...(isCombinedRun() ? ['portal'] : []), 'usability', 'flows'], args),
  releases: (args) => inBrowser(['releases'], args, OWN_PORTAL),
  /** The data, backups and remotes that each released commit makes, under today's code. */
  compatibility: (args) => inBrowser(['compatibility'], args, OWN_PORTAL),
  compose: checkComposeFile,
  stack: (args) => inBrowser(['stack'], args, OWN_PORTAL),
};

/** Builds the images and runs them. It is slow, so a whole run has it only when their files have changed. */
async function images(args: string[]): Promise<void> {
  const files = listDeploymentFiles();
  await ensureChromium();
  await playwright([...args, '--project=images', '--workers=1'], OWN_PORTAL);
  if (args.length === 0) recordAsTested(files);
}

function chooseSuites(name: string | undefined): Record<string, Suite> {
  if (!name) return isDeploymentTested() ? SUITES : { ...SUITES, images };
  const known: Record<string, Suite> = { ...SUITES, ...SHARED_PORTAL_SUITES, images };
  const suite = known[name];
  if (suite) return { [name]: suite };
  throw new CommandError(
    `There is no suite "${name}". Choose one of: ${Object.keys(known).join(', ')}.`,
  );
}

/** Runs every suite, or the one named, with any further arguments passed to its runner. */
export default async function testFull([name, ...args]: string[]): Promise<void> {
  const suites = chooseSuites(name);
  await withTimeSummary(async (timed) => {
    for (const [label, suite] of Object.entries(suites)) await timed(label, () => suite(args));
  });
}
