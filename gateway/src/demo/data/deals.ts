import type { DealState } from '@portal/shared-contracts/discover';
import { todayIn } from '../../modules/licensing/licenses/site-days';
import { companyKey } from '../../modules/partners/deals/register';
import { deals } from '../../modules/partners/deals/tables';
import { demoUserId, MAIN_DEALER, OTHER_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoStep } from '../step';

type Prospect = [company: string, contact: string, cameras: number, state: DealState, why?: string];

const PROSPECTS: Prospect[] = [
  ['Brightwater Bakeries', 'Rowan Ellis', 64, 'submitted'],
  ['Larkspur Charter School', 'Dana Okafor', 38, 'approved'],
  ['Saltmarsh Auto Group', 'Kit Navarro', 112, 'approved'],
  ['Fernhill Garden Center', 'Sam Petrov', 14, 'won'],
  ['Northgate Parking', 'Lee Haddad', 26, 'rejected', 'Another partner registered it first.'],
];

export const demoDeals: DemoStep = {
  name: 'deals',
  async run({ db, daysAgo }) {
    const deal = ([company, contactName, cameras, state, reason]: Prospect, index: number) => ({
      id: demoId(`deal ${company}`),
      dealerId: MAIN_DEALER.id,
      userId: demoUserId('admin'),
      registeredBy: 'Avery Morgan',
      state,
      reason,
      company,
      companyKey: companyKey(company),
      contactName,
      email: `office@${companyKey(company)}.example`,
      cameras,
      expectedClose: todayIn('UTC', daysAgo(index * 20 - 70)),
      note: '',
      isDuplicate: state === 'rejected',
      createdAt: daysAgo(2 + index * 13),
    });
    await db.insert(deals).values([
      ...PROSPECTS.map(deal),
      {
        ...deal(['Northgate Parking LLC', 'Lee Haddad', 30, 'approved'], 5),
        dealerId: OTHER_DEALER.id,
        userId: demoUserId('admin', OTHER_DEALER),
        registeredBy: 'Casey Whitford',
      },
    ]);
  },
};
