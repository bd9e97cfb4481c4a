import path from 'node:path';
// Version 9 has a dependency that tsx can't require. execa ends every child when this process ends.
import { execa } from 'execa';
import type { ExecaChildProcess, Options } from 'execa';
import { CommandError } from './command-error';
import { ROOT } from './project';

export type Subprocess = ExecaChildProcess;

/** For a Node script, the script's name says more than "node". */
function nameOf(program: string, args: string[]): string {
  const script = program === process.execPath && args.find((arg) => !arg.startsWith('-'));
  return path.basename(script || program);
}

/** Runs a program to its end. Unless it writes to the terminal, a failure carries its output. */
export async function run(program: string, args: string[], options: Options = {}): Promise<string> {
  const result = await execa(program, args, {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'pipe'],
    all: true,
    reject: false,
    stripFinalNewline: false,
    ...options,
  });
  const output = result.all ?? '';
  if (!result.failed) return output;

  // Set when the program couldn't be started, or ran out of time.
  const { originalMessage = '' } = result as { originalMessage?: string };
  throw new CommandError(`${output}${originalMessage}\n${nameOf(program, args)} failed.`.trim());
}

/** Starts a program that keeps running, such as a server. Awaiting it gives its exit code. */
export function launch(program: string, args: string[], options: Options = {}): Subprocess {
  return execa(program, args, { cwd: ROOT, buffer: false, reject: false, ...options });
}

/** Calls `listener` with what the child writes to stdout and stderr. */
export function onOutput(child: Subprocess, listener: (text: string) => void): void {
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', listener);
}

/** Signals the child, and waits for as long as its shutdown takes. */
export async function stop(child: Subprocess, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
  child.kill(signal, { forceKillAfterTimeout: false });
  await child;
}
