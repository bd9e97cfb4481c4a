import { CommandError } from '../command-error';
import { findProgram } from '../find-program';
import { run } from '../processes';
import type { ImageSource } from './buildah';

/** The parts of a service that this project uses, as `docker compose config` gives them. */
export interface Service {
  image?: string;
  build?: ImageSource;
  profiles?: string[];
  pull_policy?: string;
  user?: string;
  entrypoint: string[] | null;
  command: string[] | null;
  environment?: Record<string, string>;
  ports?: { host_ip: string; published: string; target: number }[];
  volumes?: { source: string; target: string; read_only?: boolean }[];
  depends_on?: Record<string, { condition: string }>;
  healthcheck?: { test: string[] };
  logging?: { options?: Record<string, string> };
}

export interface ComposeConfig {
  name: string;
  services: Record<string, Service>;
}

export const DEMO_ENV_FILE = 'tooling/deploy/demo.env';

/** So that no setting of the caller's own gets into the project. */
const INHERITED = /^(PATH|HOME|DOCKER_\w+|XDG_RUNTIME_DIR)$/;

/** The docker-compose.yml of a folder, with a file of settings and some that override those. */
export class ComposeProject {
  constructor(
    readonly directory: string,
    private readonly envFile: string,
    readonly settings: Record<string, string> = {},
  ) {}

  compose(...args: string[]): Promise<string> {
    const standalone = findProgram(['docker-compose']);
    const program = standalone ?? findProgram(['docker']);
    if (!program)
      throw new CommandError(
        'This needs Docker Compose, though no engine. One way to get it: micromamba create -p .cache/tools -c conda-forge docker-compose',
      );
    const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
    return run(program, [...(standalone ? [] : ['compose']), '--env-file', this.envFile, ...args], {
      cwd: this.directory,
      env: { ...Object.fromEntries(inherited), ...this.settings },
      extendEnv: false,
    });
  }

  /** Reading the file takes no Docker engine. */
  async config(profiles: 'all' | 'active' = 'all'): Promise<ComposeConfig> {
    const flags = profiles === 'all' ? ['--profile', '*'] : [];
    return JSON.parse(await this.compose(...flags, 'config', '--format', 'json')) as ComposeConfig;
  }
}
