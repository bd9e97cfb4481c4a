import { cleanEmail } from '@portal/shared-contracts/rules';
import { formatLoginName, INACTIVE, LOCKED } from '@portal/shared-contracts/session';
import type { LoginName } from '@portal/shared-contracts/session';
import { and, desc, eq, ne, or } from 'drizzle-orm';
import { isSameEmail, recordActivity, refusal, unscoped } from '../../../platform';
import type { Db, StepsContext } from '../../../platform';
import { hasSecondFactor } from '../factors/holders';
import { asAuthor, asTarget } from '../profile/accounts';
import type { User } from '../profile/accounts';
import { dealers, users } from '../profile/tables';
import { recordAttempt } from './lockout';
import { passwordMatches } from './passwords';
import type { StaffMember } from './tables';

export const wrongCredentials = refusal({
  status: 401,
  code: 'wrong_credentials',
  wording: 'login.error',
});
export const locked = refusal({ status: LOCKED, code: 'locked', wording: 'login.locked' });
const inactive = refusal({
  status: 403,
  ec: INACTIVE,
  code: 'inactive',
  wording: 'login.inactivated',
});

async function findUser(db: Db, { tpp, username }: LoginName): Promise<User | undefined> {
  const [match] = await db
    .select({ user: users })
    .from(users)
    .innerJoin(dealers, eq(dealers.id, users.dealerId))
    .where(
      and(
        eq(dealers.tppNumber, tpp),
        ne(users.status, 'deleted'),
        or(isSameEmail(users.username, username), isSameEmail(users.email, username)),
      ),
    )
    .orderBy(desc(eq(users.username, username)), desc(eq(users.email, username)));
  return match?.user;
}

type Attempt = Pick<StepsContext<'POST /auth/'>, 'transaction' | 'request' | 'now'>;

/** Counts the attempt towards the lockout, and returns the holder only for the right password. */
export async function judgePassword<Holder extends User | StaffMember>(
  { transaction, request, now }: Attempt,
  loginName: string,
  holder: Holder | undefined,
  password: string,
  wrong = wrongCredentials,
): Promise<Holder> {
  const succeeded = await passwordMatches(holder?.passwordHash, password);
  await transaction((db) =>
    unscoped(db, async () => {
      const keepsFailures = succeeded && !!holder && (await hasSecondFactor(db, holder.id));
      const attempt = { loginName, address: request.ip, succeeded, keepsFailures };
      if ((await recordAttempt(db, attempt, now)).locked) throw locked();
      if (!succeeded && holder && 'dealerId' in holder) {
        const context = { db, now, request, actor: asAuthor(holder) };
        await recordActivity(context, 'sign-in.wrong-password', asTarget(holder));
      }
    }),
  );
  if (!holder || !succeeded) throw wrong();
  return holder;
}

export function assertActive({ status }: User): void {
  if (status === 'locked') throw locked();
  if (status !== 'active') throw inactive();
}

/** The active user with this name and password. An account's state shows only after the right password. */
export async function checkCredentials(
  attempt: Attempt,
  name: LoginName,
  password: string,
): Promise<User> {
  const known = await attempt.transaction((db) => findUser(db, name));
  // A user's name and email share one count.
  const loginName = formatLoginName({
    tpp: name.tpp,
    username: known?.username ?? cleanEmail(name.username),
  });
  const user = await judgePassword(attempt, loginName, known, password);
  assertActive(user);
  return user;
}
