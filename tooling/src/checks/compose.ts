import { readFileSync } from 'node:fs';
import path from 'node:path';
import { CommandError } from '../command-error';
import { findProgram } from '../find-program';
import { run } from '../processes';
import { ROOT, WEB_PACKAGES } from '../project';

interface ComposeFile {
  services: Record<
    string,
    { build?: { dockerfile: string; target: string; args?: Record<string, string> } }
  >;
}

/** Has Compose itself read docker-compose.yml, which takes no Docker engine. */
export async function checkComposeFile(): Promise<void> {
  const compose = findProgram(['docker-compose']);
  const program = compose ?? findProgram(['docker']);
  if (!program)
    throw new CommandError(
      'This needs Docker Compose, though no engine. One way to get it: micromamba create -p .cache/tools -c conda-forge docker-compose',
    );

  const env = { POSTGRES_PASSWORD: 'unused', SESSION_SECRET: 'unused', PLATFORM_TOKEN: 'unused' };
  const args = [
    ...(compose ? [] : ['compose']),
    '--env-file',
    '.env.example',
    '--profile',
    '*',
    'config',
    '--format',
    'json',
  ];
  const { services } = JSON.parse(await run(program, args, { env })) as ComposeFile;

  for (const { name } of WEB_PACKAGES) {
    if (services[name]?.build?.args?.PACKAGE !== name)
      throw new CommandError(`docker-compose.yml has no service that publishes ${name}.`);
  }
  for (const [name, { build }] of Object.entries(services)) {
    if (
      build &&
      !readFileSync(path.join(ROOT, build.dockerfile), 'utf8').includes(` AS ${build.target}\n`)
    ) {
      throw new CommandError(
        `The service ${name} builds the stage ${build.target}, which ${build.dockerfile} lacks.`,
      );
    }
  }
  console.log(`docker-compose.yml is valid, with ${Object.keys(services).length} services.`);
}
