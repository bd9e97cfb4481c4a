export const CUSTOMER_STAGES = ['installing', 'invite_pending', 'complete'] as const;
export type CustomerStage = (typeof CUSTOMER_STAGES)[number];

/** High makes each of the customer's alerts one step more severe, and low one step less. */
export const CUSTOMER_PRIORITIES = ['high', 'normal', 'low'] as const;
export type CustomerPriority = (typeof CUSTOMER_PRIORITIES)[number];

export const INSTALL_STEPS = ['account', 'sites', 'bridges', 'cameras', 'review'] as const;
export type InstallStep = (typeof INSTALL_STEPS)[number];

/** What the dealer may do: nothing, watch health and update, or change device settings too. */
export const ACCESS_LEVELS = ['restricted', 'health', 'full'] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

/** `installer` lasts until activation. A pending request is apart from these: it can ask for more time. */
export const FULL_ACCESS_STATES = ['none', 'installer', 'granted', 'expired', 'revoked'] as const;
export type FullAccessState = (typeof FULL_ACCESS_STATES)[number];

/**
 * What is outstanding with a customer. `invitation` and `reminder` are mail that the dealer can send
 * now, and `access_ending` is installer access that is about to run out.
 */
export const CUSTOMER_WAITS = [
  'stalled_invitation',
  'access_request',
  'invitation',
  'reminder',
  'access_ending',
] as const;
export type CustomerWait = (typeof CUSTOMER_WAITS)[number];

/** `waiting` is a site where no device has reported yet. */
export const SITE_HEALTHS = [
  'online',
  'offline',
  'not_recording',
  'waiting',
  'restricted',
] as const;
export type SiteHealth = (typeof SITE_HEALTHS)[number];

export const DEVICE_KINDS = ['camera', 'bridge', 'nvr', 'encoder', 'iot'] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

export const STORAGE_STATUSES = ['ready', 'formatting', 'detached'] as const;
export type StorageStatus = (typeof STORAGE_STATUSES)[number];

export const STORAGE_CONDITIONS = ['normal', 'unformatted', 'formatting', 'noSDCard'] as const;
export type StorageCondition = (typeof STORAGE_CONDITIONS)[number];

export const STORAGE_FILESYSTEM = 'ext4';
