import { HOUR_MS } from '@portal/shared-contracts/rules';
import { formatLoginName } from '@portal/shared-contracts/session';
import type { Grant, TokenClaims } from '@portal/shared-contracts/session';
import { and, eq, gt, sql } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { jwtVerify, SignJWT } from 'jose';
import type { Config } from '../platform/config';
import type { Db } from '../platform/database/connect';
import { only } from '../platform/database/queries';
import type { Actor, Work } from '../platform/http/context';
import { unauthorized } from '../platform/http/refusal';
import { bearerToken } from '../platform/http/router';
import type { Services } from '../platform/services';
import { dealers, technicianCustomers, users } from '../profile/tables';
import { sessions } from './tables';

export const SESSION_COOKIE = 'portal_session';
const SESSION_MS = 12 * HOUR_MS;

const signingKey = (config: Config): Buffer => Buffer.from(config.SESSION_SECRET);

const cookieOptions = (config: Config) =>
  ({
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: config.PUBLIC_URL.startsWith('https:'),
  }) as const;

async function findLiveSession(db: Db, sessionId: string, now: Date) {
  const assigned = db
    .select({ id: technicianCustomers.customerId })
    .from(technicianCustomers)
    .where(eq(technicianCustomers.userId, users.id));
  const [live] = await db
    .select({
      session: sessions,
      user: users,
      dealer: dealers,
      assignedCustomerIds: sql<string[]>`to_json(array${assigned})`,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .innerJoin(dealers, eq(dealers.id, users.dealerId))
    .where(
      and(eq(sessions.id, sessionId), gt(sessions.expiresAt, now), eq(users.status, 'active')),
    );
  return live;
}

/** Signs a token for a session that exists. */
export async function grantFor({ db, now, config }: Work, sessionId: string): Promise<Grant> {
  const live = await findLiveSession(db, sessionId, now);
  if (!live) throw unauthorized();
  const { session, user, dealer } = live;
  const claims: TokenClaims = {
    sub: user.id,
    sid: session.id,
    username: formatLoginName({ tpp: dealer.tppNumber, username: user.username }),
    role: user.role,
    exp: Math.floor(session.expiresAt.getTime() / 1000),
  };
  const token = await new SignJWT({ ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(signingKey(config));
  return { token, expire: claims.exp };
}

/** Signs the user in, and sets the cookie. */
export async function startSession(
  work: Work,
  userId: string,
  reply: FastifyReply,
): Promise<Grant> {
  const { db, now, config } = work;
  const expiresAt = new Date(now.getTime() + SESSION_MS);
  const session = only(
    await db.insert(sessions).values({ userId, createdAt: now, expiresAt }).returning(),
  );
  await db.update(users).set({ lastSignInAt: now }).where(eq(users.id, userId));

  const grant = await grantFor(work, session.id);
  void reply.setCookie(SESSION_COOKIE, grant.token, {
    ...cookieOptions(config),
    maxAge: SESSION_MS / 1000,
  });
  return grant;
}

export function clearSessionCookie(config: Config, reply: FastifyReply): void {
  void reply.clearCookie(SESSION_COOKIE, cookieOptions(config));
}

/** The token only names the session. Role, flags and customers are read afresh for every call. */
export async function authenticate(
  { database, config, clock }: Services,
  request: FastifyRequest,
): Promise<Actor | undefined> {
  const token = bearerToken(request) ?? request.cookies[SESSION_COOKIE];
  if (!token) return undefined;
  const now = clock();
  const verified = await jwtVerify<TokenClaims>(token, signingKey(config), {
    algorithms: ['HS256'],
    currentDate: now,
  }).catch(() => undefined);
  const live =
    verified?.payload.sid && (await findLiveSession(database.db, verified.payload.sid, now));
  if (!live) return undefined;

  const { session, user, dealer, assignedCustomerIds } = live;
  const allowed = user.role === 'dealer_technician' ? assignedCustomerIds : null;
  const entered = session.customerId;
  if (entered && allowed && !allowed.includes(entered)) return undefined;

  return {
    userId: user.id,
    sessionId: session.id,
    dealerId: dealer.id,
    name: `${user.firstName} ${user.lastName}`,
    role: user.role,
    flags: dealer.featureFlags,
    timeZone: user.timezone,
    customerIds: entered ? [entered] : allowed,
    enteredCustomerId: entered,
  };
}
