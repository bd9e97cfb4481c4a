export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const HTTP_TIMEOUT_MS = 30 * SECOND_MS;
export const TOAST_DURATION_MS = 5 * SECOND_MS;
export const VERSION_CHECK_INTERVAL_MS = 3_600_000;
export const SCROLL_THROTTLE_MS = 100;
export const SIDE_MENU_WIDTH_PX = 260;
export const EMPTY_VALUE = '-';

export const DEFAULT_PAGE_SIZE = 20;
export const SERVER_PAGE_SIZE = 10;
export const USER_PAGE_SIZE = 10;
export const MAX_PAGE_SIZE = 200;
/** A list's `total` is exact up to here, and marked as capped beyond. */
export const MAX_EXACT_TOTAL = 10_000;

export const PASSWORD_MIN_LENGTH = 10;
export const PASSWORD_MAX_LENGTH = 256;
export const MAX_NAME_LENGTH = 100;
export const MAX_ASSIGNED_CUSTOMERS = 1000;
export const ACTIVATION_LINK_HOURS = 48;
/** Anyone can type an address into a form that mails a link, so nobody may fill an inbox by it. */
export const MAX_LINKS_AN_HOUR = 5;
export const CLIP_SHARE_DAYS = 7;
export const MAX_DETECTION_AREAS_PER_TYPE = 4;
export const FREE_TRIAL_DAYS = 30;
export const MAX_TRIAL_LICENSES_PER_REQUEST = 100;
export const EDGE_UPGRADE_MINUTES = 20;
export const PAYMENT_VERIFICATION_BUSINESS_DAYS = { min: 1, max: 3 } as const;

export const MAX_REFERENCE_NUMBER_LENGTH = 64;
export const MAX_NOTE_LENGTH = 500;
export const MAX_SITE_NAME_LENGTH = 100;
export const MAX_LOGO_BYTES = 2_621_440;
export const MAX_IMPORT_BYTES = 5 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 10_000;
export const MAX_JSON_BODY_BYTES = 1024 * 1024;
export const MAX_ORDER_CENTS = 99_999_999;

/** The presets of a time filter, in hours before now. */
export const PERIOD_HOURS = { '1h': 1, '24h': 24, '7d': 7 * 24, '30d': 30 * 24 } as const;
export type Period = keyof typeof PERIOD_HOURS;
export const PERIODS = Object.keys(PERIOD_HOURS) as Period[];

export const ERROR_TAGS = ['WebSocketTimeout', 'ErrorBoundary', 'API', 'S3'] as const;
export type ErrorTag = (typeof ERROR_TAGS)[number];
export const ERROR_SAMPLING = {
  replaysSessionSampleRate: 0,
  replaysOnErrorSampleRate: 1,
  tracesSampleRate: 1,
} as const;
