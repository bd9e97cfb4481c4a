import path from 'node:path';
import { lockForThisProcess } from '@portal/gateway/process-lock';
import { CommandError } from '../command-error';
import { dataDir } from '../project';
import { listen } from './web-server';
import type { WebServer } from './web-server';

/** Takes DATA_DIR and the port before any work is done, so that a second start harms nothing. */
export async function claimDataDirAndPort(): Promise<WebServer> {
  const conflict = await lockForThisProcess(path.join(dataDir(), 'portal.lock'));
  if (conflict) {
    throw new CommandError(
      `A portal is already running on ${dataDir()} (process ${conflict.heldBy}). Stop it, or set DATA_DIR to another folder.`,
    );
  }
  return listen();
}

/** Ctrl-C lets `finish` end in good order. */
export function onInterrupt(finish: () => Promise<unknown>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => void finish().finally(() => process.exit(0)));
}
