import { rm } from 'node:fs/promises';
import path from 'node:path';
import { CommandError } from '../command-error';
import { run } from '../processes';
import { waitUntil } from '../wait-until';
import { buildah, buildImage, createContainer } from './buildah';
import type { ComposeConfig, ComposeProject, Service } from './compose-project';
import { Container, inspectImage } from './container';
import type { ContainerPlan } from './container';
import { DOCKERFILE, stageTag } from './engine';
import type { Engine, UpOptions } from './engine';
import { Network } from './network';

const HEALTH_PATIENCE_MS = 300_000;

function serviceIn({ services }: ComposeConfig, name: string): Service {
  const service = services[name];
  if (!service) throw new CommandError(`docker-compose.yml has no service ${name}.`);
  return service;
}

/** Runs what `docker compose config` describes, except for restart policies and log limits. */
export class BuildahEngine implements Engine {
  readonly name = 'Buildah';
  private readonly network: Network;
  private readonly volumesDir: string;
  private readonly built = new Set<string>();
  /** `definition` is the image and the settings that the container was started with. */
  private readonly started = new Map<string, { container: Container; definition: string }>();

  constructor(
    private readonly project: ComposeProject,
    directory: string,
  ) {
    this.network = new Network(directory);
    this.volumesDir = path.join(directory, 'volumes');
  }

  async build(target: string): Promise<number> {
    const tag = stageTag(target);
    await buildImage(tag, { context: this.project.directory, dockerfile: DOCKERFILE, target });
    const id = await createContainer(tag);
    const usage = await run('du', ['--summarize', '--bytes', await buildah('mount', id)]);
    await buildah('rm', id);
    return Number.parseInt(usage);
  }

  runStage(target: string, args: string[]): Promise<string> {
    const service = { entrypoint: null, command: args };
    return this.runToEnd({ name: target, service, image: stageTag(target) });
  }

  async up(names: string[], options: UpOptions = {}): Promise<void> {
    const config = await this.project.config();
    const wanted = names.length
      ? names
      : Object.keys((await this.project.config('active')).services);
    const done = new Set<string>();
    for (const name of wanted) await this.bringUp(config, name, options, done);
  }

  async run(name: string, args: string[], binds: string[] = []): Promise<string> {
    const config = await this.project.config();
    await this.bringUpDependencies(config, name, {}, new Set());
    const service = serviceIn(config, name);
    return this.runToEnd({
      name: `${name}-run`,
      service: { ...service, ports: [], command: args.length ? args : service.command },
      image: await this.imageOf(config, name),
      binds,
    });
  }

  exec(name: string, command: string[]): Promise<string> {
    return this.containerOf(name).exec(command);
  }

  logs(name: string): Promise<string> {
    return Promise.resolve(this.containerOf(name).output);
  }

  async rm(names: string[]): Promise<void> {
    for (const name of names) {
      await this.started.get(name)?.container.remove();
      this.started.delete(name);
    }
  }

  async down(): Promise<void> {
    await this.rm([...this.started.keys()]);
    await rm(this.volumesDir, { recursive: true, force: true });
  }

  private async runToEnd(plan: ContainerPlan): Promise<string> {
    const container = await Container.start(this.network, this.volumesDir, plan);
    const { failed } = await container.main;
    await container.remove();
    if (failed) throw new CommandError(`${container.output}\n${plan.name} failed.`);
    return container.output;
  }

  private containerOf(name: string): Container {
    const container = this.started.get(name)?.container;
    if (!container) throw new CommandError(`${name} hasn't been started.`);
    return container;
  }

  private async imageOf(config: ComposeConfig, name: string, rebuild = false): Promise<string> {
    const { image, build, pull_policy } = serviceIn(config, name);
    const tag = image ?? `${config.name}-${name}`;
    if (build && (rebuild || pull_policy === 'build' || !this.built.has(tag)))
      await buildImage(tag, build);
    this.built.add(tag);
    return tag;
  }

  private async bringUp(
    config: ComposeConfig,
    name: string,
    options: UpOptions,
    done: Set<string>,
  ): Promise<void> {
    if (done.has(name)) return;
    done.add(name);
    const image = await this.imageOf(config, name, options.build);
    if (!options.noDeps) await this.bringUpDependencies(config, name, options, done);

    const service = serviceIn(config, name);
    const definition = JSON.stringify([service, (await inspectImage(image)).FromImageID]);
    const current = this.started.get(name);
    if (current?.definition === definition && !current.container.hasExited) return;
    await this.rm([name]);
    const container = await Container.start(this.network, this.volumesDir, {
      name,
      service,
      image,
    });
    this.started.set(name, { container, definition });
  }

  private async bringUpDependencies(
    config: ComposeConfig,
    name: string,
    options: UpOptions,
    done: Set<string>,
  ): Promise<void> {
    const dependencies = Object.entries(serviceIn(config, name).depends_on ?? {});
    for (const [other] of dependencies) await this.bringUp(config, other, options, done);
    for (const [other, { condition }] of dependencies) {
      if (!(await this.meets(other, serviceIn(config, other), condition)))
        throw new CommandError(
          `${await this.logs(other)}\n${other} stopped, and ${name} needs it.`,
        );
    }
  }

  private async meets(name: string, service: Service, condition: string): Promise<boolean> {
    const container = this.containerOf(name);
    if (condition === 'service_completed_successfully') return !(await container.main).failed;
    if (condition === 'service_healthy') {
      const [, ...test] = service.healthcheck?.test ?? [];
      const isSettled = async () => container.hasExited || container.exec(test);
      await waitUntil(`${name} to be healthy`, isSettled, HEALTH_PATIENCE_MS, 1000);
    }
    return !container.hasExited;
  }
}
