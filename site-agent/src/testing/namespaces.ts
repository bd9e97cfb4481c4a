import { execFileSync, fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Actions } from './namespace-program';

/** A computer of its own. It takes one call at a time. */
export interface Namespace {
  call: <Name extends keyof Actions>(
    name: Name,
    ...args: Parameters<Actions[Name]>
  ) => Promise<Awaited<ReturnType<Actions[Name]>>>;
  run: (command: string[], input: string) => string;
}

export interface TestNetwork {
  agent: Namespace;
  cameras: Namespace;
  close: () => void;
}

/** Ranges kept for documentation. The agent is host 1 of each, and cameras may use hosts 11 to 13. */
const SUBNETS = ['192.0.2', '198.51.100'];
const CAMERA_HOSTS = [11, 12, 13];

const ip = (command: string): void => void execFileSync('ip', command.split(' '));

/** Two namespaces, joined by two cables and to nothing else. It needs Linux and root. */
export function createTestNetwork(): TestNetwork {
  const id = randomBytes(4).toString('hex');
  const [agent, cameras] = [`agent-${id}`, `cameras-${id}`];
  const programs: ChildProcess[] = [];

  for (const name of [agent, cameras]) ip(`netns add ${name}`);
  for (const [index, subnet] of SUBNETS.entries()) {
    const cable = `eth${index}`;
    ip(`-n ${agent} link add ${cable} type veth peer name ${cable} netns ${cameras}`);
    ip(`-n ${agent} address add ${subnet}.1/24 dev ${cable}`);
    for (const host of CAMERA_HOSTS)
      ip(`-n ${cameras} address add ${subnet}.${host}/24 dev ${cable}`);
    for (const name of [agent, cameras]) ip(`-n ${name} link set ${cable} up`);
  }
  for (const name of [agent, cameras]) ip(`-n ${name} link set lo up`);
  // onvif-util sends its probe by the routing table.
  ip(`-n ${agent} route add 224.0.0.0/4 dev eth0`);

  function enter(namespace: string): Namespace {
    const inside = ['netns', 'exec', namespace];
    const program = fork(require.resolve('./namespace-program.ts'), [namespace], {
      execPath: 'ip',
      execArgv: [...inside, process.execPath, '--require', require.resolve('tsx/cjs')],
      serialization: 'advanced',
    });
    programs.push(program);
    return {
      async call(name, ...args) {
        program.send({ name, args });
        const [{ result }] = (await once(program, 'message')) as [{ result: never }];
        return result;
      },
      run: (command, input) =>
        execFileSync('ip', [...inside, ...command], { input, encoding: 'utf8', timeout: 30_000 }),
    };
  }

  return {
    agent: enter(agent),
    cameras: enter(cameras),
    close() {
      programs.forEach((program) => program.kill());
      for (const name of [agent, cameras]) ip(`netns delete ${name}`);
    },
  };
}
