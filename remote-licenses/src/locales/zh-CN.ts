import type { LicensesKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'pool.title': '许可证池',
  'pool.description': '按类型和期限统计您拥有的许可证。期限从分配时开始计算。',
  'pool.search': '搜索许可证或 SKU',
  'pool.empty': '许可证池为空',
  'pool.empty-hint': '您的组织获得的许可证会统计在这里。',
  'pool.available': '可用',
  'pool.assigned': '已分配',
  'pool.expired': '已过期',
  'pool.void': '已作废',
  'pool.acquired': '已获得',

  'license.name': '许可证',
  'license.type': '类型',
  'license.term': '期限',
  'license.years': '{{count}} 年',
} satisfies Messages<LicensesKey>;
