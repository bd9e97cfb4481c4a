import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CommandError } from '../command-error';
import { run } from '../processes';
import { step } from '../progress';
import { ROOT } from '../project';
import { scaffoldFiles } from '../scaffold';

const COMPOSE_FILE = path.join(ROOT, 'docker-compose.yml');
const HOST_SERVICE = /^ {2}host:\n(?: {4}.*\n)+/m;

function addComposeService(name: string): void {
  const addAfter = (service: string): string => service + service.replace(/\bhost\b/g, name);
  writeFileSync(COMPOSE_FILE, readFileSync(COMPOSE_FILE, 'utf8').replace(HOST_SERVICE, addAfter));
}

/** Makes a remote with one page and its menu entry, ready to be released. */
export default async function newRemote([name = '', ...rest]: string[]): Promise<void> {
  if (!/^remote(-[a-z]+)+$/.test(name) || rest.length > 0)
    throw new CommandError(
      'Usage: npm run new-remote -- remote-<name>, in lower-case letters and hyphens.',
    );
  const directory = path.join(ROOT, name);
  if (existsSync(directory)) throw new CommandError(`${directory} exists already.`);

  for (const [file, content] of Object.entries(scaffoldFiles(name))) {
    mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
    writeFileSync(path.join(directory, file), content);
  }
  addComposeService(name);

  const command = (...args: string[]) => run(process.execPath, ['tooling/run.mjs', ...args]);
  await step('Adding it to the workspace', () => command('--update-lockfile', 'keys'));
  await step('Writing the API report', () => command('api-report'));
  await run(process.execPath, ['node_modules/prettier/bin/prettier.cjs', '--write', name]);
  console.log(
    `Work on it with npm run dev -- ${name}, and publish it with npm run release -- ${name}`,
  );
}
