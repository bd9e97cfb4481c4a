import { createHash } from 'node:crypto';
import { decodeProtectedHeader, EncryptJWT, jwtDecrypt } from 'jose';
import type { Config } from './config';

/** The key that sealed a value is no longer among the settings. */
export class UnknownKeyError extends Error {}

const sha256 = (input: string | Buffer): Buffer => createHash('sha256').update(input).digest();

function keyFrom(setting: string): { id: string; bytes: Buffer } {
  const bytes = sha256(`secrets ${setting}`);
  return { id: sha256(bytes).toString('hex', 0, 6), bytes };
}

function keyNamed(config: Config, id: string | undefined): Buffer {
  // Format version 1 sealed only waiting mail, and named no key.
  if (id === undefined) return sha256(`mail ${config.SESSION_SECRET}`);
  const key = [
    config.ENCRYPTION_KEY ?? [],
    config.SPARE_ENCRYPTION_KEY ?? [],
    config.SESSION_SECRET,
  ]
    .flat()
    .map(keyFrom)
    .find((candidate) => candidate.id === id);
  if (!key) throw new UnknownKeyError(`No setting gives the encryption key ${id}`);
  return key.bytes;
}

const currentKey = (config: Config) => keyFrom(config.ENCRYPTION_KEY ?? config.SESSION_SECRET);

export const isUnderCurrentKey = (config: Config, sealed: string): boolean =>
  decodeProtectedHeader(sealed).kid === currentKey(config).id;

/** Encrypts values for storage, as a JWE whose `kid` names the key. */
export function seal(config: Config, values: object): Promise<string> {
  const key = currentKey(config);
  return new EncryptJWT({ ...values })
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM', kid: key.id })
    .encrypt(key.bytes);
}

export async function unseal<Values>(config: Config, sealed: string): Promise<Values> {
  const key = keyNamed(config, decodeProtectedHeader(sealed).kid);
  return (await jwtDecrypt<Values>(sealed, key)).payload;
}
