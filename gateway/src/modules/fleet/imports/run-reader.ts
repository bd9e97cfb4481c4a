import { fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { IMPORT_LIMITS } from '@portal/shared-contracts/imports';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import pLimit from 'p-limit';
import { IMPORT_READER_FILE } from '../../../platform';
import type { ReaderOutput } from './reader/main';
import type { ReaderInput, Reading } from './reader/read-import';
import { refuseFile } from './refusals';

const TOO_SLOW = { code: 'too_large', wording: 'fleet:import.too-slow' } as const;
const TOO_BIG = { code: 'too_large', wording: 'fleet:import.too-much-memory' } as const;

/** Bounds the memory that all readers take together. */
const inTurn = pLimit(2);

/** A process rather than a worker thread, whose limit leaves out buffers, and whose death can be the gateway's. */
function startReader(input: ReaderInput): Promise<ReaderOutput> {
  const { seconds, memoryMb } = IMPORT_LIMITS[input.target];
  return new Promise((resolve, reject) => {
    const reader = fork(IMPORT_READER_FILE, {
      execArgv: [`--max-old-space-size=${memoryMb}`],
      // It reads a stranger's file, and needs none of the gateway's secrets.
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      timeout: seconds * SECOND_MS,
    });
    let complaint = '';
    reader.stderr?.on('data', (text: Buffer) => (complaint += text.toString()));
    reader.on('error', reject);
    reader.once('message', resolve);
    reader.once('close', (code) => {
      if (code === 1) reject(new Error(`The import's reader failed: ${complaint}`));
      else resolve({ problem: reader.killed ? TOO_SLOW : TOO_BIG });
    });
    if (reader.pid) setPriority(reader.pid, constants.priority.PRIORITY_LOW);
    reader.send(input);
  });
}

/** Reads a file and plans its import, away from the thread that serves requests. */
export async function runReader(input: ReaderInput): Promise<Reading> {
  const output = await inTurn(() => startReader(input));
  if ('problem' in output) throw refuseFile(output.problem, input.target, input.language);
  return output.reading;
}
