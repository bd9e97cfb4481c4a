import { randomInt } from 'node:crypto';
import { FLAGS } from '@portal/shared-contracts/access';
import type { FeatureFlags } from '@portal/shared-contracts/access';
import { formatLoginName, TPP_PREFIX } from '@portal/shared-contracts/session';
import { and, eq, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { refusal } from '../../../platform';
import type { Context, Db, Target } from '../../../platform';
import { dealers, users } from './tables';

export type User = typeof users.$inferSelect;
export type Dealer = typeof dealers.$inferSelect;

export interface Account {
  user: User;
  dealer: Dealer;
}

const tppTaken = refusal({
  status: 409,
  code: 'tpp_taken',
  field: 'tpp',
  wording: 'identity:profile.tpp-taken',
});

export const ALL_FLAGS: FeatureFlags = Object.fromEntries(FLAGS.map((flag) => [flag, true]));

export const nameOf = ({ firstName, lastName }: Pick<User, 'firstName' | 'lastName'>): string =>
  `${firstName} ${lastName}`;

export const loginNameOf = ({
  user,
  dealer,
}: {
  user: Pick<User, 'username'>;
  dealer: { tppNumber: string };
}): string => formatLoginName({ tpp: dealer.tppNumber, username: user.username });

/** For the activity log, when a user acts through a mailed link and has no session. */
export const asAuthor = (user: User) => ({
  dealerId: user.dealerId,
  userId: user.id,
  name: nameOf(user),
});

export const asTarget = (user: User): Target => ({ id: user.id, name: nameOf(user) });

/** Users who aren't deleted, each with their dealer. */
export function accountsWhere(db: Db, condition: SQL | undefined): Promise<Account[]> {
  return db
    .select({ user: users, dealer: dealers })
    .from(users)
    .innerJoin(dealers, eq(dealers.id, users.dealerId))
    .where(and(ne(users.status, 'deleted'), condition));
}

/** Without a TPP number, it gets a free one. Until it says otherwise, its first admin is its support contact. */
export async function createDealer(
  { db, now }: Context,
  details: Pick<Dealer, 'name'> & Partial<Pick<Dealer, 'tppNumber' | 'featureFlags' | 'referral'>>,
  admin: Pick<User, 'firstName' | 'lastName' | 'email'>,
): Promise<Dealer> {
  for (;;) {
    const [dealer] = await db
      .insert(dealers)
      .values({
        ...details,
        tppNumber: details.tppNumber ?? `${TPP_PREFIX}${randomInt(1_000_000, 10_000_000)}`,
        featureFlags: details.featureFlags ?? ALL_FLAGS,
        supportFirstName: admin.firstName,
        supportLastName: admin.lastName,
        supportEmail: admin.email,
        createdAt: now,
      })
      .onConflictDoNothing()
      .returning();
    if (dealer) return dealer;
    if (details.tppNumber) throw tppTaken();
  }
}
