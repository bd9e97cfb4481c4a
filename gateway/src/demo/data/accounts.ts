import type { Role } from '@portal/shared-contracts/access';
import type { UserStatus } from '@portal/shared-contracts/profile';
import { ALL_FLAGS } from '../../modules/identity/profile/accounts';
import { dealers, users } from '../../modules/identity/profile/tables';
import { hashPassword } from '../../modules/identity/session/passwords';
import { DEMO_PASSWORD, demoUserId, MAIN_DEALER, OTHER_DEALER } from '../accounts';
import type { DemoStep } from '../step';

type Person = [
  username: string,
  firstName: string,
  lastName: string,
  role: Role,
  status?: UserStatus,
];

const DEALERS = [
  {
    dealer: MAIN_DEALER,
    name: 'Harborlight Security (demo)',
    domain: 'harborlight.example',
    timezone: 'America/Los_Angeles',
    featureFlags: ALL_FLAGS,
    people: [
      ['admin', 'Avery', 'Morgan', 'dealer_admin'],
      ['tech', 'Jordan', 'Reyes', 'dealer_technician'],
      ['aiko', 'Aiko', 'Tanaka', 'dealer_technician'],
      ['diego', 'Diego', 'Alvarez', 'dealer_technician'],
      ['mei', 'Mei', 'Lin', 'dealer_technician'],
      ['noah', 'Noah', 'Fischer', 'dealer_technician'],
      ['priya', 'Priya', 'Nair', 'dealer_technician'],
      ['locked', 'Logan', 'Keyes', 'dealer_admin', 'locked'],
      ['inactive', 'Ingrid', 'Olsen', 'dealer_admin', 'inactive'],
    ] satisfies Person[],
  },
  {
    dealer: OTHER_DEALER,
    name: 'Prairie Watch Systems (demo)',
    domain: 'prairiewatch.example',
    timezone: 'America/Chicago',
    featureFlags: { ...ALL_FLAGS, customer_subscription: false },
    people: [['admin', 'Casey', 'Whitford', 'dealer_admin']] satisfies Person[],
  },
];

export const demoAccounts: DemoStep = {
  name: 'accounts',
  async run({ db, daysAgo }) {
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    const createdAt = daysAgo(800);

    for (const { dealer, name, domain, timezone, featureFlags, people } of DEALERS) {
      await db.insert(dealers).values({
        id: dealer.id,
        tppNumber: dealer.tpp,
        name,
        featureFlags,
        supportFirstName: 'Service',
        supportLastName: 'Desk',
        supportEmail: `support@${domain}`,
        supportPhone: '4155550100',
        createdAt,
      });
      await db.insert(users).values(
        people.map(([username, firstName, lastName, role, status = 'active']: Person) => ({
          id: demoUserId(username, dealer),
          dealerId: dealer.id,
          username,
          email: `${username}@${domain}`,
          passwordHash,
          role,
          status,
          firstName,
          lastName,
          timezone,
          createdAt,
        })),
      );
    }
  },
};
