import { HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import type { SignInMethod } from '@portal/shared-contracts/security';
import type { Grant } from '@portal/shared-contracts/session';
import { and, eq, gt } from 'drizzle-orm';
import {
  hashToken,
  newToken,
  only,
  recordActivity,
  refusal,
  SESSION_COOKIE,
} from '../../../platform';
import type { StepsContext } from '../../../platform';
import { assertMayPassProvider, linkWaitingAccount } from '../company/accounts';
import { hasSecondFactor } from '../factors/holders';
import type { Holder } from '../factors/holders';
import { accountsWhere, asAuthor, asTarget } from '../profile/accounts';
import { users } from '../profile/tables';
import { browserOf } from './browser-name';
import { clearCookie, setCookie } from './cookies';
import type { SignInContext } from './cookies';
import { assertActive } from './credentials';
import { noteBrowser } from './known-browsers';
import { grantFor } from './sessions';
import { pendingSignIns, sessions, staff } from './tables';

const SESSION_MS = 12 * HOUR_MS;
const SUPPORT_SESSION_MS = HOUR_MS;
const PENDING_MS = 10 * MINUTE_MS;
const PENDING_COOKIE = 'portal_sign_in';

const factorRequired = refusal({
  status: 403,
  code: 'second_factor_required',
  wording: 'identity:second-step.required',
});
const factorMissing = refusal({
  status: 403,
  code: 'second_factor_missing',
  wording: 'identity:second-step.missing',
});
const tooLate = refusal({
  status: 410,
  code: 'sign_in_expired',
  wording: 'identity:second-step.expired',
});

/** Who has passed a first step, and how. */
export interface SignIn extends Holder {
  method: SignInMethod;
}

/** Every way in ends here. It makes the session and sets its cookie. */
export async function finishSignIn(
  context: SignInContext,
  signIn: SignIn,
  { usedRecoveryCode = false } = {},
): Promise<Grant> {
  const { db, now, request } = context;
  const { user, dealer, staffMember } = signIn;
  let { method } = signIn;

  if (staffMember) {
    const actor = { kind: 'operator', dealerId: dealer.id, name: staffMember.name } as const;
    await recordActivity({ ...context, actor }, 'support.signed-in', dealer);
  } else {
    assertActive(user);
    if (await linkWaitingAccount(context, user)) method = 'company';
    if (method !== 'company') await assertMayPassProvider(context, user, usedRecoveryCode);
    await db.update(users).set({ lastSignInAt: now }).where(eq(users.id, user.id));
    await recordActivity(
      { ...context, actor: asAuthor(user) },
      `sign-in.${method}`,
      asTarget(user),
    );
    await noteBrowser(context, signIn);
  }

  const lastsMs = staffMember ? SUPPORT_SESSION_MS : SESSION_MS;
  const opened = await db
    .insert(sessions)
    .values({
      userId: user.id,
      staffId: staffMember?.id,
      method,
      address: request.ip,
      browser: browserOf(request),
      createdAt: now,
      lastUsedAt: now,
      provedAt: now,
      expiresAt: new Date(now.getTime() + lastsMs),
    })
    .returning();
  const grant = await grantFor(context, only(opened).id);
  setCookie(context, SESSION_COOKIE, grant.token, lastsMs);
  return grant;
}

/** After a first step: signs in, or keeps the sign-in waiting and refuses with what it still needs. */
export async function continueSignIn(
  {
    transaction,
    ...context
  }: Omit<SignInContext, 'db'> & Pick<StepsContext<'POST /auth/'>, 'transaction'>,
  signIn: SignIn,
): Promise<Grant> {
  const { user, dealer, staffMember, method } = signIn;
  const outcome = await transaction(async (db) => {
    const hasFactor = await hasSecondFactor(db, (staffMember ?? user).id);
    if (!hasFactor && !dealer.requiresSecondFactor) return finishSignIn({ ...context, db }, signIn);

    const token = newToken();
    await db.insert(pendingSignIns).values({
      tokenHash: hashToken(token),
      userId: user.id,
      staffId: staffMember?.id,
      method,
      expiresAt: new Date(context.now.getTime() + PENDING_MS),
    });
    setCookie(context, PENDING_COOKIE, token, PENDING_MS);
    return hasFactor ? factorRequired() : factorMissing();
  });
  // Only now, since a refusal in the transaction would undo it.
  if (outcome instanceof Error) throw outcome;
  return outcome;
}

const ofThisBrowser = ({ request }: SignInContext) =>
  eq(pendingSignIns.tokenHash, hashToken(request.cookies[PENDING_COOKIE] ?? ''));

/** The sign-in that this browser has begun, locked. */
export async function findPendingSignIn(context: SignInContext): Promise<SignIn> {
  const { db, now } = context;
  const [pending] = await db
    .select()
    .from(pendingSignIns)
    .where(and(ofThisBrowser(context), gt(pendingSignIns.expiresAt, now)))
    .for('update');
  const [account] = pending ? await accountsWhere(db, eq(users.id, pending.userId)) : [];
  if (!pending || !account) throw tooLate();
  const { staffId, method } = pending;
  const [staffMember] = staffId ? await db.select().from(staff).where(eq(staff.id, staffId)) : [];
  return { ...account, staffMember, method };
}

export async function forgetPendingSignIn(context: SignInContext): Promise<void> {
  await context.db.delete(pendingSignIns).where(ofThisBrowser(context));
  clearCookie(context, PENDING_COOKIE);
}
