import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { AGENT_BUNDLE, buildAgent } from '../build-agent';
import { own } from '../processes';
import { setting } from '../project';

/** Builds the site agent, and runs it where npm was called. */
export default async function agent(args: string[]): Promise<void> {
  await buildAgent();
  const child = own(
    spawn(process.execPath, [AGENT_BUNDLE, ...args], {
      cwd: setting('INIT_CWD'),
      stdio: 'inherit',
    }),
  );
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  process.exitCode = code ?? 1;
}
