import type { HostKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'layout.menu': '主菜单',
  'layout.open-menu': '打开菜单',
  'layout.search': '搜索',
  'layout.skip': '跳到正文',
  'layout.beta': 'BETA',
  'layout.demo': '演示数据',
  'layout.browser-advice': '建议使用最新版 Chrome、Edge、Firefox 或 Safari 浏览器。',
  'layout.offline': '网络已断开。已输入的内容会保留在此页面，恢复连接后即可保存。',
  'layout.support-session': '只读支持会话：{{staff}} 正在查看 {{dealer}}，将于 {{until}} 结束。',

  'profile.account': '账户',
  'profile.profile': '个人资料',
  'profile.help': '帮助',
  'profile.sign-out': '退出登录',
  'profile.release': '版本 v{{release}}',
  'profile.theme': '外观',
  'profile.theme.system': '自动',
  'profile.theme.light': '浅色',
  'profile.theme.dark': '深色',

  'entered.inside': '您正以完全管理权限访问 {{name}}。',
  'entered.time-left': '剩余时间：',
  'entered.leave': '退出',
  'entered.expired': '您对 {{name}} 的完全管理权限已过期，已返回您自己的会话。',
  'entered.ended': '您在 {{name}} 的临时会话已结束，已返回您自己的会话。',
  'entered.review': '查看访问权限',

  'session.interrupted': '登录已失效。已输入的内容仍然保留，重新登录即可继续。',

  'not-found.sign-in': '前往登录',

  'leave.title': '不保存就离开？',
  'leave.text': '您在此页面输入的内容将会丢失。',
  'leave.stay': '留下',
  'leave.leave': '离开',

  'remote.unavailable': '门户的这一部分无法加载',
  'remote.unavailable-hint': '其他功能仍可使用，请稍后重试。',
  'remote.swap-waiting': '更新已就绪，将在您完成当前操作后生效。',
} satisfies Messages<HostKey>;
