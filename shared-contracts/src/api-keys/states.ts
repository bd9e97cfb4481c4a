export const KEY_ACCESS = ['read', 'write'] as const;
export type KeyAccess = (typeof KEY_ACCESS)[number];

/** A key is `suspended` while the user who made it is not an active admin. */
export const KEY_STATES = ['active', 'expired', 'suspended', 'revoked'] as const;
export type KeyState = (typeof KEY_STATES)[number];

/** Tells a key from a session's token, and lets a secret scanner find a leaked one. */
export const API_KEY_PREFIX = 'kpk_';
export const MAX_KEY_NAME_LENGTH = 100;
