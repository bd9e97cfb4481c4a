import { and, eq, lt } from 'drizzle-orm';
import { Secret, TOTP } from 'otpauth';
import { hashToken, plainKey, randomKey, unseal } from '../../../platform';
import type { Context, Db } from '../../../platform';
import { ownerOf } from './holders';
import type { Holder } from './holders';
import { recoveryCodes, secondFactors } from './tables';

const RECOVERY_CODES = 10;
/** 80 bits, so that a fast hash is enough. */
const RECOVERY_CODE_LENGTH = 16;

export const newSecret = (): string => new Secret({ size: 20 }).base32;

export const authenticatorUri = (secret: string, label: string): string =>
  new TOTP({ issuer: 'Kestrel Partners', label, secret }).toString();

/** The 30-second step that the code is for. The steps before and after now count too, for a clock that is off. */
export function stepOfCode(secret: string, code: string, now: Date): number | undefined {
  const token = plainKey(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const offset = totp.validate({ token, timestamp, window: 1 });
  return offset === null ? undefined : totp.counter({ timestamp }) + offset;
}

async function spendAuthenticatorCode(
  { db, now, config }: Context,
  ownerId: string,
  code: string,
): Promise<boolean> {
  const isTheirs = and(eq(secondFactors.ownerId, ownerId), eq(secondFactors.kind, 'authenticator'));
  const [factor] = await db.select().from(secondFactors).where(isTheirs);
  if (!factor?.sealedSecret) return false;
  const { secret } = await unseal<{ secret: string }>(config, factor.sealedSecret);
  const step = stepOfCode(secret, code, now);
  if (step === undefined) return false;
  // One statement, so that of two replicas with one code only one gets through.
  const used = await db
    .update(secondFactors)
    .set({ counter: step, lastUsedAt: now })
    .where(and(isTheirs, lt(secondFactors.counter, step)))
    .returning();
  return used.length > 0;
}

/** Says which kind of code it was, if it was right. Either kind works once. */
export async function spendCode(
  context: Context,
  ownerId: string,
  code: string,
): Promise<'recovery-code' | 'authenticator' | undefined> {
  // First, so that they work even if the key to the authenticator's secret is lost.
  const spent = await context.db
    .delete(recoveryCodes)
    .where(
      and(
        eq(recoveryCodes.ownerId, ownerId),
        eq(recoveryCodes.codeHash, hashToken(plainKey(code))),
      ),
    )
    .returning();
  if (spent.length > 0) return 'recovery-code';
  return (await spendAuthenticatorCode(context, ownerId, code)) ? 'authenticator' : undefined;
}

export async function replaceRecoveryCodes(db: Db, holder: Holder): Promise<string[]> {
  const { id: ownerId, dealerId } = ownerOf(holder);
  const codes = Array.from({ length: RECOVERY_CODES }, () => randomKey(4, RECOVERY_CODE_LENGTH));
  await db.delete(recoveryCodes).where(eq(recoveryCodes.ownerId, ownerId));
  await db
    .insert(recoveryCodes)
    .values(codes.map((code) => ({ ownerId, dealerId, codeHash: hashToken(plainKey(code)) })));
  return codes;
}
