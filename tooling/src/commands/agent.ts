import { AGENT_BUNDLE, buildAgent } from '../build-agent';
import { launch, stop } from '../processes';
import { setting } from '../project';

/** Builds the site agent, and runs it where npm was called. */
export default async function agent(args: string[]): Promise<void> {
  await buildAgent();
  const child = launch(process.execPath, [AGENT_BUNDLE, ...args], {
    cwd: setting('INIT_CWD') ?? process.cwd(),
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => void stop(child, signal));
  await child;
  process.exitCode = child.exitCode ?? 1;
}
