import { formatLoginName, INACTIVE, LOCKED } from '@portal/shared-contracts/session';
import type { LoginName } from '@portal/shared-contracts/session';
import { and, desc, eq, ne, or } from 'drizzle-orm';
import type { Db } from '../platform/database/connect';
import type { StepsContext } from '../platform/http/context';
import { refusal } from '../platform/http/refusal';
import { dealers, users } from '../profile/tables';
import { recordAttempt } from './lockout';
import { passwordMatches } from './passwords';

export const wrongCredentials = refusal({
  status: 401,
  code: 'wrong_credentials',
  wording: 'login.error',
});
const locked = refusal({ status: LOCKED, code: 'locked', wording: 'login.locked' });
const inactive = refusal({
  status: 403,
  ec: INACTIVE,
  code: 'inactive',
  wording: 'login.inactivated',
});

type User = typeof users.$inferSelect;

async function findUser(db: Db, { tpp, username }: LoginName): Promise<User | undefined> {
  const [match] = await db
    .select({ user: users })
    .from(users)
    .innerJoin(dealers, eq(dealers.id, users.dealerId))
    .where(
      and(
        eq(dealers.tppNumber, tpp),
        ne(users.status, 'deleted'),
        or(eq(users.username, username), eq(users.email, username)),
      ),
    )
    .orderBy(desc(eq(users.username, username)));
  return match?.user;
}

/** The active user with this name and password. An account's state shows only after the right password. */
export async function checkCredentials(
  {
    transaction,
    request,
    now,
  }: Pick<StepsContext<'POST /auth/'>, 'transaction' | 'request' | 'now'>,
  name: LoginName,
  password: string,
): Promise<User> {
  const user = await transaction((db) => findUser(db, name));
  const succeeded = await passwordMatches(user?.passwordHash, password);
  // A user's name and email share one count.
  const loginName = formatLoginName({ tpp: name.tpp, username: user?.username ?? name.username });
  const attempt = await transaction((db) =>
    recordAttempt(db, { loginName, address: request.ip, succeeded }, now),
  );

  if (attempt.locked) throw locked();
  if (!user || !succeeded) throw wrongCredentials();
  if (user.status === 'locked') throw locked();
  if (user.status !== 'active') throw inactive();
  return user;
}
