import { MINUTE_MS } from '@portal/shared-contracts/rules';
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import { and, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import { refusal, unscoped } from '../../../platform';
import type { Config, Context } from '../../../platform';
import { passkeyChallenges, secondFactors } from './tables';

const CHALLENGE_MS = 10 * MINUTE_MS;
const BASE64URL = z.base64url().max(1400);

export const unknownPasskey = refusal({
  status: 400,
  code: 'passkey_refused',
  wording: 'identity:factors.passkey-refused',
});

/** It is slow to load, so it waits for its first use. */
const webAuthn = () => import('@simplewebauthn/server');

const domainOf = (config: Config): string => new URL(config.PUBLIC_URL).hostname;

async function withStoredChallenge(
  { db, now }: Context,
  options: { challenge: string },
): Promise<string> {
  const expiresAt = new Date(now.getTime() + CHALLENGE_MS);
  await unscoped(db, () =>
    db.insert(passkeyChallenges).values({ challenge: options.challenge, expiresAt }),
  );
  return JSON.stringify(options);
}

/** The library checks a signature before anything is written, so its failures can all be taken as refusals. */
async function verified<Result extends { verified: boolean }>(
  { db, now, config }: Context,
  verify: (expected: {
    expectedOrigin: string;
    expectedRPID: string;
    expectedChallenge: (challenge: string) => boolean;
  }) => Promise<Result>,
): Promise<Result | undefined> {
  let signed = '';
  const result = await verify({
    expectedOrigin: new URL(config.PUBLIC_URL).origin,
    expectedRPID: domainOf(config),
    expectedChallenge: (challenge) => BASE64URL.safeParse((signed = challenge)).success,
  }).catch(() => undefined);
  if (!result?.verified) return undefined;

  const isOpen = and(eq(passkeyChallenges.challenge, signed), gt(passkeyChallenges.expiresAt, now));
  const spent = await unscoped(db, () => db.delete(passkeyChallenges).where(isOpen).returning());
  return spent.length > 0 ? result : undefined;
}

function parseCredential<Credential>(json: string): Credential {
  try {
    return z.looseObject({ id: BASE64URL }).parse(JSON.parse(json)) as Credential;
  } catch {
    throw unknownPasskey();
  }
}

export async function passkeyCreationOptions(
  context: Context,
  ownerId: string,
  label: string,
): Promise<string> {
  const own = await context.db
    .select()
    .from(secondFactors)
    .where(eq(secondFactors.ownerId, ownerId));
  const options = await (
    await webAuthn()
  ).generateRegistrationOptions({
    rpName: 'Kestrel Partners',
    rpID: domainOf(context.config),
    userID: new TextEncoder().encode(ownerId),
    userName: label,
    userDisplayName: label,
    excludeCredentials: own.flatMap(({ credentialId: id }) => (id ? { id } : [])),
    // So that it can sign in without a name being typed.
    authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
  });
  return withStoredChallenge(context, options);
}

export async function readNewPasskey(context: Context, json: string) {
  const response = parseCredential<RegistrationResponseJSON>(json);
  const { verifyRegistrationResponse } = await webAuthn();
  const result = await verified(context, (expected) =>
    verifyRegistrationResponse({ ...expected, response, requireUserVerification: false }),
  );
  if (!result?.registrationInfo) throw unknownPasskey();
  const { id, publicKey, counter } = result.registrationInfo.credential;
  return { credentialId: id, publicKey: Buffer.from(publicKey).toString('base64url'), counter };
}

export async function passkeyRequestOptions(context: Context): Promise<string> {
  const { generateAuthenticationOptions } = await webAuthn();
  const options = await generateAuthenticationOptions({ rpID: domainOf(context.config) });
  return withStoredChallenge(context, options);
}

/**
 * Gives the passkey's owner, if the signature is good. With no owner given, the passkey is the only
 * step, so its device must have checked the user's PIN, face or finger.
 */
export async function checkPasskey(
  context: Context,
  json: string,
  ownerId?: string,
): Promise<string | undefined> {
  const { db, now } = context;
  const response = parseCredential<AuthenticationResponseJSON>(json);
  const isIt = eq(secondFactors.credentialId, response.id);
  const [factor] = await db.select().from(secondFactors).where(isIt).for('no key update');
  if (!factor?.publicKey || (ownerId && factor.ownerId !== ownerId)) return undefined;

  const publicKey = new Uint8Array(Buffer.from(factor.publicKey, 'base64url'));
  const { verifyAuthenticationResponse } = await webAuthn();
  const result = await verified(context, (expected) =>
    verifyAuthenticationResponse({
      ...expected,
      response,
      credential: { id: response.id, publicKey, counter: factor.counter },
      requireUserVerification: !ownerId,
    }),
  );
  if (!result) return undefined;
  const counter = result.authenticationInfo.newCounter;
  await db.update(secondFactors).set({ counter, lastUsedAt: now }).where(isIt);
  return factor.ownerId;
}
