// The program that reads one upload. The gateway starts it, under limits on memory and time.
import { IMPORT_LIMITS } from '@portal/shared-contracts/imports';
import { UnreadableFile } from './problems';
import type { FileProblem } from './problems';
import { readImport } from './read-import';
import type { ReaderInput, Reading } from './read-import';

export type ReaderOutput = { reading: Reading } | { problem: FileProblem };

const MEMORY_CHECK_MS = 50;

async function answer(input: ReaderInput): Promise<ReaderOutput> {
  try {
    return { reading: await readImport(input) };
  } catch (error) {
    if (error instanceof UnreadableFile) return { problem: error.problem };
    throw error;
  }
}

process.once('message', (input: ReaderInput) => {
  // Node's own limit covers the heap alone, and an archive unpacks into buffers outside it.
  const maxBytes = IMPORT_LIMITS[input.target].memoryMb * 2 ** 20;
  setInterval(() => {
    if (process.memoryUsage.rss() > maxBytes) process.kill(process.pid, 'SIGKILL');
  }, MEMORY_CHECK_MS).unref();

  void answer(input).then((output) => process.send?.(output));
});
