import { rolesOf } from '@portal/shared-contracts/access';
import { API_KEY_PREFIX } from '@portal/shared-contracts/api-keys';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import type { Grant, TokenClaims } from '@portal/shared-contracts/session';
import { and, eq, inArray, isNotNull, isNull, not, notInArray, or, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { jwtVerify, SignJWT } from 'jose';
import { announce, bearerToken, SESSION_COOKIE, unauthorized, unscoped } from '../../../platform';
import type { Actor, Config, Context, Db, Services } from '../../../platform';
import { authenticateKey } from '../api-keys/authenticate';
import { loginNameOf, nameOf } from '../profile/accounts';
import type { User } from '../profile/accounts';
import { dealers, technicianCustomers, temporaryAssignments, users } from '../profile/tables';
import { pendingSignIns, sessions, staff } from './tables';

const signingKey = (config: Config): Buffer => Buffer.from(config.SESSION_SECRET);

/** A condition on a session that is joined with its dealer. */
export const isIdle = (now: SQLWrapper | string): SQL =>
  sql`coalesce(${sessions.lastUsedAt} + ${dealers.idleMinutes} * interval '1 minute' <= ${now}, false)`;

function prepareLiveSession(db: Db) {
  const assigned = db
    .select({ id: technicianCustomers.customerId })
    .from(technicianCustomers)
    .where(eq(technicianCustomers.userId, users.id));
  const assignedForNow = db
    .select({ id: temporaryAssignments.customerId })
    .from(temporaryAssignments)
    .where(eq(temporaryAssignments.userId, users.id));
  return db
    .select({
      session: {
        id: sessions.id,
        parentId: sessions.parentId,
        customerId: sessions.customerId,
        expiresAt: sessions.expiresAt,
        lastUsedAt: sessions.lastUsedAt,
        provedAt: sessions.provedAt,
      },
      user: {
        id: users.id,
        username: users.username,
        firstName: users.firstName,
        lastName: users.lastName,
        role: users.role,
        allCustomers: users.allCustomers,
        timezone: users.timezone,
      },
      dealer: { id: dealers.id, tppNumber: dealers.tppNumber, featureFlags: dealers.featureFlags },
      staffName: staff.name,
      assignedCustomerIds: sql<string[]>`to_json(array${assigned} || array${assignedForNow})`,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .innerJoin(dealers, eq(dealers.id, users.dealerId))
    .leftJoin(staff, eq(staff.id, sessions.staffId))
    .where(
      and(
        eq(sessions.id, sql.placeholder('sessionId')),
        sql`${sessions.expiresAt} > ${sql.placeholder('now')}`,
        not(isIdle(sql.placeholder('now'))),
        // Staff can also support a dealer whose admins can't sign in.
        or(eq(users.status, 'active'), isNotNull(sessions.staffId)),
      ),
    )
    .prepare('live_session');
}

/** Every call pays for this query, so it is built and planned once. */
const liveSessionQueries = new WeakMap<Db, ReturnType<typeof prepareLiveSession>>();

async function findLiveSession(db: Db, sessionId: string, now: Date) {
  const query = liveSessionQueries.get(db) ?? prepareLiveSession(db);
  liveSessionQueries.set(db, query);
  const [live] = await query.execute({ sessionId, now: now.toISOString() });
  return live;
}

/** Signs a token for a session that exists. */
export async function grantFor({ db, now, config }: Context, sessionId: string): Promise<Grant> {
  const live = await findLiveSession(db, sessionId, now);
  if (!live) throw unauthorized();
  const { session, user } = live;
  const claims: TokenClaims = {
    sub: user.id,
    sid: session.id,
    username: loginNameOf(live),
    role: user.role,
    exp: Math.floor(session.expiresAt.getTime() / 1000),
  };
  const token = await new SignJWT({ ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(signingKey(config));
  return { token, expire: claims.exp };
}

/** Signs the user out everywhere, but for the kept session and the one that it came from. */
export async function endSessions(db: Db, user: User, keptId?: string): Promise<void> {
  const kept = (id: string) =>
    db
      .select({
        id: sql`unnest(array[${sessions.id}, coalesce(${sessions.parentId}, ${sessions.id})])`,
      })
      .from(sessions)
      .where(eq(sessions.id, id));
  const ending = and(
    eq(sessions.userId, user.id),
    isNull(sessions.staffId),
    keptId ? notInArray(sessions.id, kept(keptId)) : undefined,
  );
  await unscoped(db, async () => {
    await db.delete(sessions).where(ending);
    await db.delete(pendingSignIns).where(eq(pendingSignIns.userId, user.id));
  });
  await announce(db, { topic: 'account', dealerId: user.dealerId, userId: user.id });
}

/** The portal marks the calls that it makes by itself, so that an unattended tab goes idle. */
const isUsersOwn = ({ headers }: FastifyRequest): boolean =>
  !headers['x-background'] && !headers.upgrade;

async function noteUse(
  db: Db,
  session: Pick<typeof sessions.$inferSelect, 'id' | 'parentId' | 'lastUsedAt'>,
  request: FastifyRequest,
  now: Date,
): Promise<void> {
  if (!isUsersOwn(request) || now.getTime() - session.lastUsedAt.getTime() < MINUTE_MS) return;
  await db
    .update(sessions)
    .set({ lastUsedAt: now, address: request.ip })
    .where(inArray(sessions.id, [session.id, session.parentId ?? session.id]));
}

/** The token only names the session. Role, flags and customers are read afresh for every call. */
export async function authenticate(
  { database, config, clock }: Services,
  request: FastifyRequest,
): Promise<Actor | undefined> {
  const token = bearerToken(request) ?? request.cookies[SESSION_COOKIE];
  if (!token) return undefined;
  const now = clock();
  if (bearerToken(request)?.startsWith(API_KEY_PREFIX))
    return authenticateKey(database.db, token, now);
  const verified = await jwtVerify<TokenClaims>(token, signingKey(config), {
    algorithms: ['HS256'],
    currentDate: now,
  }).catch(() => undefined);
  const live =
    verified?.payload.sid && (await findLiveSession(database.db, verified.payload.sid, now));
  if (!live) return undefined;

  const { session, user, dealer, staffName, assignedCustomerIds } = live;
  const isLimited = user.role === 'dealer_technician' && !user.allCustomers;
  const allowed = isLimited ? assignedCustomerIds : null;
  const entered = session.customerId;
  if (entered && allowed && !allowed.includes(entered)) return undefined;
  if (entered && !rolesOf('editDevices').includes(user.role)) return undefined;
  await noteUse(database.db, session, request, now);

  return {
    userId: user.id,
    sessionId: session.id,
    dealerId: dealer.id,
    tppNumber: dealer.tppNumber,
    name: nameOf(user),
    role: user.role,
    flags: dealer.featureFlags,
    timeZone: user.timezone,
    customerIds: entered ? [entered] : allowed,
    enteredCustomerId: entered,
    provedAt: session.provedAt,
    support: staffName === null ? undefined : { staffName, expiresAt: session.expiresAt },
  };
}
