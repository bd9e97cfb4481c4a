import { spawn } from 'node:child_process';
import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from './command-error';
import { ROOT } from './project';

const children = new Set<ChildProcess>();
process.on('exit', () => children.forEach((child) => child.kill()));

/** Makes sure that the child doesn't outlive this process. */
export function own(child: ChildProcess): ChildProcess {
  children.add(child);
  return child.once('exit', () => children.delete(child));
}

/** Runs a program to its end. Unless it writes to the terminal, a failure carries its output. */
export async function run(
  program: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<string> {
  const child = own(
    spawn(program, args, {
      cwd: ROOT,
      stdio: ['ignore', 'pipe', 'pipe'],
      ...options,
      env: { ...process.env, ...options.env },
    }),
  );
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  const [code] = (await once(child, 'close')) as [number | null];
  if (code !== 0)
    throw new CommandError(
      `${output}\n${path.basename(program === process.execPath ? (args.find((arg) => !arg.startsWith('-')) ?? program) : program)} failed.`.trim(),
    );
  return output;
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

export function findProgram(names: string[], extraDirectories: string[] = []): string | undefined {
  const directories = [...(process.env.PATH ?? '').split(path.delimiter), ...extraDirectories];
  return names
    .flatMap((name) => directories.map((directory) => path.join(directory, name)))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Tries until `check` neither throws nor gives false. */
export async function waitUntil(
  what: string,
  check: () => Promise<unknown>,
  patienceMs = 120_000,
): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while ((await check().catch(() => false)) === false) {
    if (Date.now() > deadline) throw new CommandError(`Gave up waiting for ${what}.`);
    await sleep(100);
  }
}

/** Works through the items in order, a few at a time. */
export async function inLanes<Item, Result>(
  items: readonly Item[],
  lanes: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  await Promise.all(
    Array.from({ length: lanes }, async () => {
      for (const [index, item] of queue) results[index] = await work(item);
    }),
  );
  return results;
}
