export type { Organization, Profile, SupportContact } from './operations';

export const USER_STATUSES = [
  'active',
  'invited',
  'inactive',
  'suspended',
  'locked',
  'deleted',
] as const;
export type UserStatus = (typeof USER_STATUSES)[number];
