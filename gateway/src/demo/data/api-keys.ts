import { apiKeys } from '../../modules/identity/api-keys/tables';
import { hashToken, newToken } from '../../platform/tokens';
import { demoUserId, MAIN_DEALER, OTHER_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoStep } from '../step';
import { MAIN_CUSTOMERS } from './names';

/** Nobody knows these keys' secrets. To try the API, create one. */
export const demoApiKeys: DemoStep = {
  name: 'api-keys',
  async run({ db, daysAgo }) {
    const keyOf = (dealer: typeof MAIN_DEALER, name: string, ageInDays: number) => ({
      id: demoId(`api key ${dealer.tpp} ${name}`),
      dealerId: dealer.id,
      creatorId: demoUserId('admin', dealer),
      name: `${name} (demo)`,
      secretHash: hashToken(newToken()),
      ending: 'demo',
      createdAt: daysAgo(ageInDays),
    });
    await db.insert(apiKeys).values([
      { ...keyOf(MAIN_DEALER, 'Ticket system', 34), access: 'write', lastUsedAt: daysAgo(0.02) },
      {
        ...keyOf(MAIN_DEALER, 'Customer wallboard', 12),
        access: 'read',
        customerIds: MAIN_CUSTOMERS.slice(0, 1).map(demoId),
        expiresAt: daysAgo(-78),
        lastUsedAt: daysAgo(1.3),
      },
      {
        ...keyOf(MAIN_DEALER, 'Spreadsheet script', 80),
        access: 'read',
        lastUsedAt: daysAgo(41),
        revokedAt: daysAgo(35),
      },
      { ...keyOf(OTHER_DEALER, 'Reporting', 20), access: 'read', lastUsedAt: daysAgo(2) },
    ]);
  },
};
