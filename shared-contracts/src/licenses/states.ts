export const LICENSE_TYPES = ['core_ai', 'advanced_ai', 'cloud_archive'] as const;
export type LicenseType = (typeof LICENSE_TYPES)[number];

export const LICENSE_STATES = ['available', 'assigned', 'expired', 'void'] as const;
export type LicenseState = (typeof LICENSE_STATES)[number];
