export interface UpOptions {
  build?: boolean;
  noDeps?: boolean;
}

/** Does for a Compose project what the `docker` and `docker compose` commands of the same names do. */
export interface Engine {
  name: string;
  /** Builds a stage of the project's Dockerfile, and gives its size in bytes. */
  build: (target: string) => Promise<number>;
  /** Runs a stage that `build` has built, outside the project, and gives what it printed. */
  runStage: (target: string, args: string[]) => Promise<string>;
  /** Without names, it starts every service of the active profiles. */
  up: (services: string[], options?: UpOptions) => Promise<void>;
  /** Gives what the service printed. Each of `volumes` is `folder:path`. */
  run: (service: string, args: string[], volumes?: string[]) => Promise<string>;
  exec: (service: string, command: string[]) => Promise<string>;
  logs: (service: string) => Promise<string>;
  rm: (services: string[]) => Promise<void>;
  /** Removes the volumes too. */
  down: () => Promise<void>;
}

export const DOCKERFILE = 'tooling/deploy/Dockerfile';

export const stageTag = (target: string): string => `kestrel-stage-${target}`;
