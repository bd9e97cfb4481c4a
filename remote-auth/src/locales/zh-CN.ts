import type { AuthKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'public.headline': '您安装的每一台摄像机，都有人守望。',
  'public.point.health': '比客户更早发现故障',
  'public.point.licenses': '在一个许可证池中管理全部许可证',
  'public.point.revenue': '每笔订阅，每月都有收益',
  'public.to-login': '返回登录',

  'login.title': '登录',
  'login.intro': '面向 Kestrel 经销商及其技术员。',
  'login.tpp': 'TPP 编号',
  'login.username': '用户名或邮箱',
  'login.password': '密码',
  'login.submit': '登录',
  'login.passkey': '使用通行密钥',
  'login.company': '企业登录',
  'login.forgot': '忘记密码？',
  'login.register': '注册',
  'login.become-partner': '成为合作伙伴',
  'login.organization': '组织',
  'login.organization-helper': '请输入您的组织',

  'status.title': '系统状态',
} satisfies Messages<AuthKey>;
