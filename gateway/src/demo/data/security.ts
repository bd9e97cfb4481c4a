import type { Role } from '@portal/shared-contracts/access';
import type { ActivityAction } from '@portal/shared-contracts/activity';
import { eq } from 'drizzle-orm';
import { secondFactors } from '../../modules/identity/factors/tables';
import { nameOf } from '../../modules/identity/profile/accounts';
import { users } from '../../modules/identity/profile/tables';
import { hashPassword } from '../../modules/identity/session/passwords';
import { activity } from '../../platform/activity/tables';
import { only } from '../../platform/database/queries';
import { seal } from '../../platform/secrets';
import { DEMO_PASSWORD, demoUserId, MAIN_DEALER } from '../accounts';
import type { DemoStep } from '../step';

/** The demo's manual gives it, so that anyone can sign in as the user who has it. */
const AUTHENTICATOR_KEY = 'DEMO'.repeat(8);

const PEOPLE: [username: string, firstName: string, lastName: string, role: Role][] = [
  ['dispatch', 'Dana', 'Brooks', 'dealer_dispatcher'],
  ['billing', 'Bea', 'Kaplan', 'dealer_billing'],
  ['viewer', 'Vic', 'Sandoval', 'dealer_read_only'],
  ['twostep', 'Toni', 'Marsh', 'dealer_read_only'],
];

const HISTORY: [daysAgo: number, username: string, action: ActivityAction][] = [
  [5.2, 'twostep', 'factor.added'],
  [2.31, 'billing', 'sign-in.wrong-password'],
  [2.3, 'billing', 'sign-in.password'],
  [0.4, 'dispatch', 'sign-in.password'],
];

export const demoSecurity: DemoStep = {
  name: 'security',
  async run({ db, daysAgo, config }) {
    const dealerId = MAIN_DEALER.id;
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    await db.insert(users).values(
      PEOPLE.map(([username, firstName, lastName, role]) => ({
        id: demoUserId(username),
        dealerId,
        username,
        email: `${username}@harborlight.example`,
        passwordHash,
        role,
        status: 'active' as const,
        firstName,
        lastName,
        timezone: 'America/Los_Angeles',
        createdAt: daysAgo(30),
      })),
    );
    await db.insert(secondFactors).values({
      ownerId: demoUserId('twostep'),
      dealerId,
      kind: 'authenticator',
      name: '(demo)',
      sealedSecret: await seal(config, { secret: AUTHENTICATOR_KEY }),
      counter: 0,
      createdAt: daysAgo(5.2),
    });

    for (const [place, [days, username, action]] of HISTORY.entries()) {
      const at = daysAgo(days);
      const user = only(
        await db
          .update(users)
          .set({ lastSignInAt: at })
          .where(eq(users.id, demoUserId(username)))
          .returning(),
      );
      await db.insert(activity).values({
        dealerId,
        at,
        action,
        authorKind: 'user',
        authorId: user.id,
        authorName: nameOf(user),
        targetId: user.id,
        targetName: nameOf(user),
        address: `198.51.100.${20 + place}`,
      });
    }
  },
};
