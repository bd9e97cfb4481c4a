import type { DiscoverKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'discover.title': '发现',
  'discover.description': '销售与营销资料，以及来自一线的操作指南。',

  'resources.label': '资料与指南',
  'resources.search': '搜索资料与指南',
  'resources.kind': '类型',
  'resources.empty': '暂无内容',
  'resources.empty-hint': 'Kestrel 发布资料后会显示在这里。',
  'resources.updated': '更新于 {{date}}',
} satisfies Messages<DiscoverKey>;
