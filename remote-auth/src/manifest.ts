import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

export default {
  paths: [
    { path: '/login', access: 'public' },
    { path: '/login/admin', access: 'public' },
    { path: '/login/company', access: 'public' },
    { path: '/login/sso', access: 'public' },
    { path: '/register', access: 'public' },
    { path: '/signup/info', access: 'public' },
    { path: '/signup/validate', access: 'public' },
    { path: '/status', access: 'public' },
    { path: '/user', access: 'signedIn' },
    { path: '/user/security', access: 'ownAccount' },
    { path: '/users', access: 'admin' },
  ],
  redirects: { '/signup/verify': '/login' },
  menu: [
    {
      path: '/users',
      label: words('Org Settings', '组织设置'),
      order: 200,
      icon: 'Settings',
      children: [
        { path: '/users', label: words('Users', '用户') },
        { path: '/users/security', label: words('Security', '安全') },
        { path: '/users/channels', label: words('Channels', '通知渠道') },
        { path: '/users/webhooks', label: words('Webhooks', 'Webhook') },
        { path: '/users/api-keys', label: words('API keys', 'API 密钥') },
        { path: '/users/activity', label: words('Activity', '操作记录') },
      ],
    },
  ],
  screens: [
    { path: '/user/profile', label: words('Profile', '个人资料') },
    { path: '/user/security', label: words('Sign-in and sessions', '登录与会话') },
  ],
} satisfies Navigation;
