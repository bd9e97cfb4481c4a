import type { HostKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'layout.menu': 'Main menu',
  'layout.open-menu': 'Open the menu',
  'layout.search': 'Search',
  'layout.skip': 'Skip to the content',
  'layout.beta': 'BETA',
  'layout.demo': 'Demo data',
  'layout.browser-advice': 'The portal works best in the latest Chrome, Edge, Firefox or Safari.',
  'layout.offline': "You're offline. What you type stays here, to save when you're back online.",
  'layout.support-session':
    'Read-only support session: {{staff}} is viewing {{dealer}} until {{until}}.',

  'profile.account': 'Account',
  'profile.profile': 'Profile',
  'profile.help': 'Help',
  'profile.sign-out': 'Sign out',
  'profile.release': 'Release v{{release}}',
  'profile.theme': 'Appearance',
  'profile.theme.system': 'Auto',
  'profile.theme.light': 'Light',
  'profile.theme.dark': 'Dark',

  'entered.inside': 'You are inside {{name}} with full admin access.',
  'entered.time-left': 'Time left:',
  'entered.leave': 'Leave',
  'entered.expired':
    'Your full admin access to {{name}} has expired. You are back in your own session.',
  'entered.ended':
    'Your temporary session in {{name}} has ended. You are back in your own session.',
  'entered.review': 'Review access',

  'session.interrupted': 'Your session has ended. What you typed is kept: sign in again to go on.',

  'not-found.sign-in': 'Go to sign-in',

  'leave.title': 'Leave without saving?',
  'leave.text': 'What you typed on this page will be lost.',
  'leave.stay': 'Stay',
  'leave.leave': 'Leave',

  'remote.unavailable': "This part of the portal can't be loaded",
  'remote.unavailable-hint': 'The rest still works. Try again in a moment.',
  'remote.swap-waiting': 'An update is ready. It will apply when you finish here.',
} satisfies Messages<HostKey>;
