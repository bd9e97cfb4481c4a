import type { AlertsKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'list.title': '设备健康告警',
  'list.description': '您有权监控的站点发生的故障，最新的排在最前。',
  'list.search': '搜索设备、站点或客户',
  'list.empty': '暂无告警',
  'list.empty-hint': '受监控的设备出现故障时，会显示在这里。',

  'alert.name': '告警',
  'alert.type': '告警类型',
  'alert.customer': '客户',
  'alert.site': '站点',
  'alert.time': '时间',
  'alert.site-time': '站点当地 {{time}}',
  'alert.device': '设备信息',
  'alert.contacts': '客户联系人',
  'alert.state': '状态',
  'alert.open': '未恢复',
  'alert.resolved': '已恢复',
} satisfies Messages<AlertsKey>;
