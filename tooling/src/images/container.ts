import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import path from 'node:path';
import { launch, onOutput, run } from '../processes';
import type { Subprocess } from '../processes';
import { buildah, buildahIn, createContainer, ISOLATION } from './buildah';
import type { Service } from './compose-project';
import type { Host, Network } from './network';

/** nginx opens /dev/stdout. Docker gives that pipe to the container's user, and Buildah keeps it for root. */
const WITH_OWN_OUTPUT = ['bash', '-o', 'pipefail', '-c', '"$@" 2>&1 | cat', 'bash'];

interface ImageConfig {
  Entrypoint?: string[] | null;
  Cmd?: string[] | null;
}

interface Inspection {
  FromImageID: string;
  Docker: { config: ImageConfig };
}

export const inspectImage = async (image: string): Promise<Inspection> =>
  JSON.parse(await buildah('inspect', '--type=image', image)) as Inspection;

/** A service's own entry point also cancels the image's command. */
function commandOf({ entrypoint, command }: Service, { Entrypoint, Cmd }: ImageConfig): string[] {
  if (entrypoint) return [...entrypoint, ...(command ?? [])];
  return [...(Entrypoint ?? []), ...(command ?? Cmd ?? [])];
}

/** As in Docker, an empty volume takes the contents and the owner of the image's folder. */
async function prepareVolume(volume: string, folderInImage: string): Promise<void> {
  await mkdir(volume, { recursive: true });
  if (existsSync(folderInImage) && (await readdir(volume)).length === 0)
    await run('cp', ['--archive', `${folderInImage}/.`, volume]);
}

export interface ContainerPlan {
  name: string;
  service: Service;
  image: string;
  /** Each is `folder:path`. */
  binds?: string[];
}

/** One run of a Compose service, under Buildah. */
export class Container {
  output = '';
  readonly main: Subprocess;

  private constructor(
    private readonly id: string,
    private readonly network: Network,
    private readonly host: Host,
    private readonly flags: string[],
    command: string[],
  ) {
    this.main = launch('ip', this.argumentsFor([...WITH_OWN_OUTPUT, ...command]), {
      stdin: 'ignore',
    });
    onOutput(this.main, (text) => (this.output += text));
  }

  static async start(
    network: Network,
    volumesDir: string,
    plan: ContainerPlan,
  ): Promise<Container> {
    const { name, service, image, binds = [] } = plan;
    const id = await createContainer(image);
    const root = await buildah('mount', id);
    const mounts = [`${network.resolverFile}:/etc/resolv.conf:ro`, ...binds];
    for (const { source, target, read_only } of service.volumes ?? []) {
      const volume = path.join(volumesDir, source);
      await prepareVolume(volume, path.join(root, target));
      mounts.push(`${volume}:${target}:${read_only ? 'ro' : 'rw'}`);
    }

    const flags = [
      ...mounts.map((mount) => `--volume=${mount}`),
      ...Object.entries(service.environment ?? {}).map(([key, value]) => `--env=${key}=${value}`),
      ...(service.user ? [`--user=${service.user}`] : []),
    ];
    const command = commandOf(service, (await inspectImage(image)).Docker.config);
    return new Container(id, network, network.join(name, service.ports), flags, command);
  }

  get hasExited(): boolean {
    return this.main.exitCode !== null || this.main.signalCode !== null;
  }

  exec(command: string[]): Promise<string> {
    return run('ip', this.argumentsFor(command));
  }

  async remove(): Promise<void> {
    await this.network.leave(this.host);
    await this.main;
    await buildah('rm', this.id);
  }

  private argumentsFor(command: string[]): string[] {
    const options = [...ISOLATION, ...this.flags];
    return buildahIn(this.host.namespace, ['run', ...options, this.id, '--', ...command]);
  }
}
