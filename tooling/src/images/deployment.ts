import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { CommandError } from '../command-error';
import { findProgram } from '../find-program';
import { freePort } from '../free-port';
import { ROOT } from '../project';
import { pruneStore } from './buildah';
import { BuildahEngine } from './buildah-engine';
import { ComposeProject, DEMO_ENV_FILE } from './compose-project';
import { dockerEngine, hasDockerEngine } from './docker-engine';
import type { Engine } from './engine';
import { buildStandIns } from './stand-ins';

export interface Deployment {
  engine: Engine;
  /** On a copy of the source, which a test may change. */
  project: ComposeProject;
  /** A folder that the containers' user can write to. */
  backups: string;
  remove: () => Promise<void>;
}

const NOT_SOURCE = new Set(['.git', '.env', '.data', '.cache', 'dist', 'node_modules']);

async function prepareBuildah(): Promise<void> {
  const programs = ['buildah', 'debootstrap', 'dnsmasq', 'ip', 'micromamba', 'socat', 'sysctl'];
  if (process.getuid?.() !== 0 || programs.some((program) => !findProgram([program])))
    throw new CommandError(
      'This needs a Docker engine. Without one it needs root, micromamba, and: apt-get install -y buildah debootstrap dnsmasq-base iproute2 procps socat',
    );
  await buildStandIns();
}

/** The demo stack of docker-compose.yml, with a name of its own and free ports on loopback. Nothing runs yet. */
export async function createDeployment(): Promise<Deployment> {
  const hasDocker = await hasDockerEngine();
  if (!hasDocker) await prepareBuildah();

  const directory = mkdtempSync(path.join(tmpdir(), 'portal-images-'));
  const [source, backups] = [path.join(directory, 'source'), path.join(directory, 'backups')];
  cpSync(ROOT, source, {
    recursive: true,
    filter: (file) => !NOT_SOURCE.has(path.basename(file)),
  });
  mkdirSync(backups);
  chmodSync(backups, 0o777);

  const project = new ComposeProject(source, DEMO_ENV_FILE, {
    COMPOSE_PROJECT_NAME: 'kestrel-images-test',
    TLS_HOST: '127.0.0.1',
  });
  for (const name of ['PORT', 'MAILPIT_PORT', 'HTTP_PORT', 'HTTPS_PORT'])
    project.settings[name] = String(await freePort());
  project.settings.PUBLIC_URL = `http://localhost:${project.settings.PORT}`;
  const engine = hasDocker ? dockerEngine(project) : new BuildahEngine(project, directory);

  return {
    engine,
    project,
    backups,
    async remove() {
      await engine.down();
      if (!hasDocker) await pruneStore();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
