import type { AuthKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'public.headline': 'Every camera you install, watched over.',
  'public.point.health': 'Hear of an outage before your customer does',
  'public.point.licenses': 'Keep every license in one pool',
  'public.point.revenue': 'Earn on each subscription, every month',

  'login.title': 'Sign in',
  'login.intro': 'For Kestrel dealers and their technicians.',
  'login.tpp': 'TPP number',
  'login.username': 'Username or email',
  'login.password': 'Password',
  'login.submit': 'Sign in',
} satisfies Messages<AuthKey>;
