import { words } from '@portal/shared-contracts/i18n';
import { plans } from '../../modules/revenue/tables';
import { demoId } from '../random';
import type { DemoStep } from '../step';

const PLANS = [
  {
    name: words('Essential', '基础版'),
    description: words('Live view and 7 days of cloud recording.', '实时查看，以及 7 天云端录像。'),
    price: 999,
  },
  {
    name: words('Standard', '标准版'),
    description: words(
      '30 days of cloud recording, with person and vehicle detection.',
      '30 天云端录像，含人员和车辆检测。',
    ),
    price: 1499,
    isDefault: true,
  },
  {
    name: words('Premium', '高级版'),
    description: words(
      '90 days of cloud recording, with license plate search and alert rules.',
      '90 天云端录像，含车牌搜索和告警规则。',
    ),
    price: 2499,
  },
];

export const demoPlans: DemoStep = {
  name: 'plans',
  async run({ db }) {
    await db.insert(plans).values(
      PLANS.map((plan) => ({
        ...plan,
        id: demoId(`plan ${plan.name['en-US']}`),
        platformRateBps: 3000,
      })),
    );
  },
};
