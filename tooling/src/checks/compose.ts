import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { CommandError } from '../command-error';
import { ComposeProject, DEMO_ENV_FILE } from '../images/compose-project';
import type { Service } from '../images/compose-project';
import { ROOT, WEB_PACKAGES } from '../project';

const LIVE_VALUE = 'of-production';
const LIVE_SETTINGS = [
  'POSTGRES_PASSWORD',
  'SESSION_SECRET',
  'PLATFORM_TOKEN',
  'SMTP_URL',
  'S3_BUCKET',
  'STRIPE_SECRET_KEY',
];

/** What Compose makes of production and of the demo stack, in a folder that has production's .env. */
async function readBothStacks() {
  const directory = mkdtempSync(path.join(tmpdir(), 'portal-compose-'));
  try {
    for (const file of ['docker-compose.yml', DEMO_ENV_FILE])
      cpSync(path.join(ROOT, file), path.join(directory, file));
    const lines = LIVE_SETTINGS.map((name) => `${name}=${LIVE_VALUE}\n`);
    const example = readFileSync(path.join(ROOT, '.env.example'), 'utf8');
    writeFileSync(path.join(directory, '.env'), example + lines.join(''));
    return {
      production: await new ComposeProject(directory, '.env').config(),
      demo: await new ComposeProject(directory, DEMO_ENV_FILE).config(),
    };
  } finally {
    rmSync(directory, { recursive: true });
  }
}

function findServiceProblems(name: string, { build, logging, ...service }: Service): string[] {
  const problems: string[] = [];
  const dockerfile = build && readFileSync(path.join(ROOT, build.dockerfile), 'utf8');
  if (build && !dockerfile?.includes(` AS ${build.target}\n`))
    problems.push(`${name} builds the stage ${build.target}, which ${build.dockerfile} lacks.`);
  if (!logging?.options?.['max-size']) problems.push(`The log of ${name} has no size limit.`);
  if (service.profiles?.includes('tools') && service.pull_policy !== 'build')
    problems.push(`${name} needs "pull_policy: build", or an upgrade leaves its image stale.`);
  return problems;
}

/** Has Compose itself read docker-compose.yml, which takes no Docker engine. */
export async function checkComposeFile(): Promise<void> {
  const { production, demo } = await readBothStacks();
  const { services } = production;
  const problems = Object.entries(services).flatMap((entry) => findServiceProblems(...entry));

  for (const { name } of WEB_PACKAGES)
    if (services[name]?.build?.args?.PACKAGE !== name) problems.push(`Nothing publishes ${name}.`);
  if (services['gateway-1']?.environment?.STRIPE_SECRET_KEY !== LIVE_VALUE)
    problems.push("The gateways don't get the settings of .env.");
  if (demo.name === production.name || JSON.stringify(demo).includes(LIVE_VALUE))
    problems.push("The demo stack gets production's volumes or settings.");

  if (problems.length > 0)
    throw new CommandError(['docker-compose.yml has faults:', ...problems].join('\n  '));
  console.log(`docker-compose.yml is valid, with ${Object.keys(services).length} services.`);
}
