import type { HostKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'menu.discover': '发现',
  'menu.dashboard': '仪表板',
  'menu.customers': '客户',
  'menu.alerts': '设备健康告警',
  'menu.revenue': '客户订阅',
  'menu.revenue.settings': '连接并启用',
  'menu.revenue.plans': '订阅方案',
  'menu.revenue.history': '付款记录',
  'menu.revenue.codes': '促销码',
  'menu.license-requests': '许可证请求',
  'menu.license-store': '许可证商店',
  'menu.license-orders': '许可证订单',
  'menu.license-orders.pool': '许可证池',
  'menu.license-orders.history': '购买记录',
  'menu.license-orders.redeemed': '已兑换密钥',
  'menu.license-orders.online': '在线订单',
  'menu.license-orders.assignment': '许可证分配',
  'menu.settings': '组织设置',
  'menu.settings.users': '用户',

  'layout.menu': '主菜单',
  'layout.open-menu': '打开菜单',
  'layout.skip': '跳到正文',
  'layout.beta': 'BETA',
  'layout.demo': '演示数据',
  'layout.browser-advice': '建议使用最新版 Chrome、Edge、Firefox 或 Safari 浏览器。',

  'profile.account': '账户',
  'profile.sign-out': '退出登录',
  'profile.release': '版本 v{{release}}',
  'profile.theme': '外观',
  'profile.theme.system': '自动',
  'profile.theme.light': '浅色',
  'profile.theme.dark': '深色',

  'not-found.sign-in': '前往登录',

  'leave.title': '不保存就离开？',
  'leave.text': '您在此页面输入的内容将会丢失。',
  'leave.stay': '留下',
  'leave.leave': '离开',

  'remote.unavailable': '门户的这一部分无法加载',
  'remote.unavailable-hint': '其他功能仍可使用，请稍后重试。',
  'remote.swap-waiting': '更新已就绪，将在您完成当前操作后生效。',
} satisfies Messages<HostKey>;
