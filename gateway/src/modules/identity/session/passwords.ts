import { hash, verify } from '@node-rs/argon2';
import { newToken } from '../../../platform';

/** Argon2id at the library's defaults, which are OWASP's: 19 MiB, two passes. */
export const hashPassword = (password: string): Promise<string> => hash(password);

let decoy: Promise<string> | undefined;

/** Takes as long for an unknown user as for a known one. */
export async function passwordMatches(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  return verify(passwordHash ?? (await (decoy ??= hashPassword(newToken()))), password);
}
