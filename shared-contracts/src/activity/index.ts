import { words } from '../i18n';

export const AUTHOR_KINDS = ['user', 'customer', 'operator', 'system'] as const;
export type AuthorKind = (typeof AUTHOR_KINDS)[number];

/** Everything that the activity log can say was done. */
export const ACTIVITY_LABELS = {
  // Accounts
  'profile.changed': words('Changed their profile', '修改了个人资料'),

  // Customers and devices

  // Alerts

  // Licenses and Discover

  // Revenue
};

export type ActivityAction = keyof typeof ACTIVITY_LABELS;
