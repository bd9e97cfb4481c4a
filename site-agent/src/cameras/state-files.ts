import { createHash } from 'node:crypto';
import path from 'node:path';

/** Named by a hash, since a serial may hold any character, and some file systems ignore case. */
export function stateFile(stateDir: string, folder: 'sources' | 'views', key: string): string {
  return path.join(stateDir, folder, createHash('sha256').update(key).digest('hex').slice(0, 32));
}
