import { run } from '../processes';
import type { ComposeProject } from './compose-project';
import { DOCKERFILE, stageTag } from './engine';
import type { Engine } from './engine';

export const hasDockerEngine = (): Promise<boolean> =>
  run('docker', ['info']).then(
    () => true,
    () => false,
  );

export function dockerEngine(project: ComposeProject): Engine {
  const docker = (...args: string[]) => run('docker', args, { cwd: project.directory });
  return {
    name: 'Docker',
    async build(target) {
      const tag = stageTag(target);
      await docker('build', `--file=${DOCKERFILE}`, `--target=${target}`, `--tag=${tag}`, '.');
      return Number(await docker('image', 'inspect', '--format={{.Size}}', tag));
    },
    runStage: (target, args) => docker('run', '--rm', '--network=none', stageTag(target), ...args),
    async up(services, { build, noDeps } = {}) {
      const flags = [...(build ? ['--build'] : []), ...(noDeps ? ['--no-deps'] : [])];
      await project.compose('up', '--detach', ...flags, ...services);
    },
    run(service, args, volumes = []) {
      const flags = volumes.map((volume) => `--volume=${volume}`);
      return project.compose('run', '--rm', '--no-TTY', ...flags, service, ...args);
    },
    exec: (service, command) => project.compose('exec', '--no-TTY', service, ...command),
    logs: (service) => project.compose('logs', '--no-log-prefix', service),
    async rm(services) {
      await project.compose('rm', '--stop', '--force', ...services);
    },
    async down() {
      await project.compose('--profile', '*', 'down', '--volumes', '--remove-orphans');
    },
  };
}
