export const CUSTOMER_STAGES = ['installing', 'invite_pending', 'complete'] as const;
export type CustomerStage = (typeof CUSTOMER_STAGES)[number];

export const INSTALL_STEPS = ['account', 'sites', 'bridges', 'cameras', 'review'] as const;
export type InstallStep = (typeof INSTALL_STEPS)[number];

/** What the dealer may do: nothing, watch health and update, or change device settings too. */
export const ACCESS_LEVELS = ['restricted', 'health', 'full'] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

export const DEVICE_KINDS = ['camera', 'bridge', 'nvr', 'encoder', 'iot'] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

export const STORAGE_STATUSES = ['ready', 'formatting', 'detached'] as const;
export type StorageStatus = (typeof STORAGE_STATUSES)[number];

export const STORAGE_CONDITIONS = ['normal', 'unformatted', 'formatting', 'noSDCard'] as const;
export type StorageCondition = (typeof STORAGE_CONDITIONS)[number];

export const STORAGE_FILESYSTEM = 'ext4';
