import { execFile } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { isApiError } from '@portal/shared-contracts/api';
import { Agent } from './agent';
import { AgentError, log, messageOf, say } from './messages';
import { readOptions } from './options';
import type { Options } from './options';
import { addCameras, connectToPortal } from './pairing';
import { Program } from './program';
import { EXIT_NEEDS_PAIRING, installService, prepareForService } from './service';
import { AgentState, claimStateFolder } from './state';

async function requireFfmpeg({ ffmpeg }: Options): Promise<void> {
  try {
    await promisify(execFile)(ffmpeg, ['-version']);
  } catch {
    throw new AgentError('noFfmpeg', { program: ffmpeg });
  }
}

async function openState(options: Options) {
  const state = await AgentState.open(options.stateDir);
  return { state, portal: await connectToPortal(options, state) };
}

/** The agent that started the trial holds the state folder, and reads the version from the output. */
async function runTrial(options: Options, program: Program): Promise<void> {
  const { state, portal } = await openState(options);
  await new Agent(options, state, portal, program).reportOnce();
  console.log(program.version);
}

async function install(options: Options, program: Program): Promise<void> {
  await prepareForService(options);
  const release = await claimStateFolder(options.stateDir);
  const { state, portal } = await openState(options);
  await addCameras(portal, state, options.cameras);
  await release();
  await installService({ ...options, portal: portal.url }, program.file);
}

async function run(options: Options, program: Program): Promise<void> {
  for (;;) {
    const release = await claimStateFolder(options.stateDir);
    const { state, portal } = await openState(options);
    await new Agent(options, state, portal, program).run();
    // The lock of a computer that slept is gone already.
    await release().catch(() => undefined);

    // The new version goes on in this process, so that whatever started the agent needn't restart it.
    const { version } = await Program.at(program.file);
    log(say('upgraded', { version }));
    try {
      await import(`${pathToFileURL(program.file).href}?${Date.now()}`);
      return;
    } catch (error) {
      await program.restore();
      log(say('rolledBack', { cause: messageOf(error) }));
    }
  }
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  const program = await Program.at(fileURLToPath(import.meta.url));
  if (options.action === 'help') return console.log(say('usage'));
  if (options.action === 'version') return console.log(program.version);

  await requireFfmpeg(options);
  const action = { run, trial: runTrial, 'install-service': install }[options.action];
  await action(options, program);
}

// As a container's first process, it would otherwise ignore these.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));

try {
  await main();
  process.exit(0);
} catch (error) {
  if (!(error instanceof AgentError || isApiError(error))) throw error;
  console.error(error.message);
  const needsPairing =
    error instanceof AgentError && ['tokenRefused', 'notPaired'].includes(error.key);
  process.exit(needsPairing ? EXIT_NEEDS_PAIRING : 1);
}
