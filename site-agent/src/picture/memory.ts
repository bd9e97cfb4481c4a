import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { PictureVerdict } from '@portal/shared-contracts/devices';
import { FRAME, type Lighting, type View } from './view';

/** What the check knows of one camera, and keeps over a restart. */
export interface Memory {
  verdict: PictureVerdict;
  references: Partial<Record<Lighting, View>>;
  /** The dealer accepted the view, and no frame has been seen since. */
  isAccepting?: boolean;
  /** The kind of blank picture that the dealer accepted. */
  acceptedBlank?: 'dark' | 'plain';
}

const FORMAT = 1;

export function emptyMemory(): Memory {
  return { verdict: 'learning', references: {} };
}

export async function loadMemory(file: string): Promise<Memory> {
  let bytes: Buffer;
  try {
    bytes = await readFile(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return emptyMemory();
    // The file may be whole, and learning again would overwrite it.
    throw error;
  }
  try {
    const stored = JSON.parse(gunzipSync(bytes).toString(), (key, value: unknown) =>
      key === 'luma' ? decodeLuma(value as string) : value,
    ) as { format: number; memory: Memory };
    return stored.format === FORMAT ? stored.memory : emptyMemory();
  } catch {
    // Damaged: gzip's checksum notices any changed or missing byte.
    return emptyMemory();
  }
}

export async function saveMemory(file: string, memory: Memory): Promise<void> {
  const json = JSON.stringify({ format: FORMAT, memory }, (key, value: unknown) =>
    key === 'luma' ? encodeLuma(value as View['luma']) : value,
  );
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(`${file}.new`, gzipSync(json), { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
}

function encodeLuma({ data }: View['luma']): string {
  return Buffer.from(new Uint8ClampedArray(data)).toString('base64');
}

function decodeLuma(base64: string): View['luma'] {
  const data = new Float32Array(Buffer.from(base64, 'base64'));
  return { width: FRAME.width / 2, height: FRAME.height / 2, data };
}
