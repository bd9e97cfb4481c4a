import type { Messages, RevenueKey } from '@portal/shared-contracts/i18n';

export default {
  'plans.title': '订阅方案',
  'plans.description': '每台摄像机每月客户支付的金额，以及您的收益。',
  'plans.search': '搜索方案',
  'plans.empty': '暂无方案',
  'plans.empty-hint': 'Kestrel 发布方案后会显示在这里。',

  'plan.name': '方案',
  'plan.default': '默认',
  'plan.price': '价格',
  'plan.platform': '平台分成',
  'plan.earnings': '您的收益',
} satisfies Messages<RevenueKey>;
