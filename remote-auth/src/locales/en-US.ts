import type { AuthKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'public.headline': 'Every camera you install, watched over.',
  'public.point.health': 'Hear of an outage before your customer does',
  'public.point.licenses': 'Keep every license in one pool',
  'public.point.revenue': 'Earn on each subscription, every month',
  'public.to-login': 'Back to sign-in',

  'login.title': 'Sign in',
  'login.intro': 'For Kestrel dealers and their technicians.',
  'login.tpp': 'TPP number',
  'login.username': 'Username or email',
  'login.password': 'Password',
  'login.submit': 'Sign in',
  'login.passkey': 'Use a passkey',
  'login.company': 'Company sign-in',
  'login.forgot': 'Forgot password?',
  'login.register': 'Register',
  'login.become-partner': 'Become a partner',
  'login.organization': 'Organization',
  'login.organization-helper': 'Please enter your organization',

  'status.title': 'System status',
} satisfies Messages<AuthKey>;
