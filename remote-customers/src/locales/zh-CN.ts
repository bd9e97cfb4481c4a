import type { CustomersKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'list.title': '客户',
  'list.description': '由您安装和维护的客户账户。',
  'list.search': '搜索名称、联系人或城市',
  'list.empty': '暂无客户',
  'list.empty-hint': '完成安装或分配给您的客户会显示在这里。',

  'customer.name': '客户',
  'customer.contact': '主要联系人',
  'customer.stage': '阶段',
  'customer.access': '访问权限',
  'customer.sites': '站点',
  'customer.cameras': '摄像机',
  'customer.cameras-online': '{{online}} / {{total}} 在线',
  'customer.added': '添加时间',
} satisfies Messages<CustomersKey>;
