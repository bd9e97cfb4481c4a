import type { ActivityAction } from '@portal/shared-contracts/activity';
import { and, eq } from 'drizzle-orm';
import { accountsWhere, asAuthor, asTarget } from '../../modules/identity/profile/accounts';
import { users } from '../../modules/identity/profile/tables';
import { hashPassword } from '../../modules/identity/session/passwords';
import { staff } from '../../modules/identity/session/tables';
import { assignCustomers } from '../../modules/identity/team/members';
import { recordActivity } from '../../platform/activity/record';
import { only } from '../../platform/database/queries';
import { DEMO_PASSWORD, demoUserId, MAIN_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoStep } from '../step';
import { MAIN_CUSTOMERS } from './names';

const NEWCOMERS = [
  { username: 'sam', firstName: 'Sam', lastName: 'Okafor', status: 'invited' },
  { username: 'wren', firstName: 'Wren', lastName: 'Castillo', status: 'suspended' },
] as const;

const HISTORY: [daysAgo: number, author: string, action: ActivityAction, target: string][] = [
  [41, 'admin', 'user.invited', 'wren'],
  [40.2, 'wren', 'user.joined', 'wren'],
  [26.4, 'admin', 'user.invited', 'priya'],
  [26.1, 'priya', 'user.joined', 'priya'],
  [17.3, 'diego', 'password.reset', 'diego'],
  [9.2, 'admin', 'user.suspended', 'wren'],
  [6.1, 'mei', 'profile.changed', 'mei'],
  [3.9, 'tech', 'password.changed', 'tech'],
  [1.1, 'admin', 'user.invited', 'sam'],
];

export const demoTeam: DemoStep = {
  name: 'team',
  async run({ db, daysAgo, random }) {
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    await db.insert(staff).values({
      organization: 'kestrel',
      username: 'support',
      name: 'Support (demo)',
      passwordHash,
      createdAt: daysAgo(90),
    });

    for (const newcomer of NEWCOMERS) {
      const hasJoined = newcomer.status !== 'invited';
      const added = await db
        .insert(users)
        .values({
          ...newcomer,
          id: demoUserId(newcomer.username),
          dealerId: MAIN_DEALER.id,
          email: `${newcomer.username}@harborlight.example`,
          role: 'dealer_technician',
          timezone: 'America/Los_Angeles',
          passwordHash: hasJoined ? passwordHash : null,
          lastSignInAt: hasJoined ? daysAgo(12) : null,
          createdAt: daysAgo(hasJoined ? 41 : 1.1),
        })
        .returning();
      await assignCustomers(db, only(added), MAIN_CUSTOMERS.slice(-2).map(demoId));
    }

    const active = and(eq(users.dealerId, MAIN_DEALER.id), eq(users.status, 'active'));
    for (const { user } of await accountsWhere(db, active)) {
      const lastSignInAt = daysAgo(random.fraction() * 3);
      await db.update(users).set({ lastSignInAt }).where(eq(users.id, user.id));
    }

    const named = async (username: string) =>
      only(await accountsWhere(db, eq(users.id, demoUserId(username)))).user;
    for (const [days, author, action, target] of HISTORY) {
      const actor = asAuthor(await named(author));
      await recordActivity(
        { db, now: daysAgo(days), actor },
        action,
        asTarget(await named(target)),
      );
    }
  },
};
