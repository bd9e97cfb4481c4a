/** What a dealer's named channel can be. */
export const CHANNEL_KINDS = ['mail', 'slack', 'teams', 'pagerduty'] as const;
export type ChannelKind = (typeof CHANNEL_KINDS)[number];

/** How a person can be reached. */
export const CONTACT_METHODS = ['mail', 'sms', 'push'] as const;
export type ContactMethod = (typeof CONTACT_METHODS)[number];

export const DELIVERY_KINDS = [...CHANNEL_KINDS, 'sms', 'push'] as const;
export type DeliveryKind = (typeof DELIVERY_KINDS)[number];

/** A `pending` delivery that has a failure will be tried again. */
export const DELIVERY_STATES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];

export const FAILURE_REASONS = [
  'unreachable',
  'timed_out',
  'blocked',
  'redirected',
  'refused',
  'gone',
  'rate_limited',
  'receiver_error',
  'not_set_up',
  'sms_cap',
  'removed',
  'switched_off',
  'unreadable_secret',
] as const;
export type FailureReason = (typeof FAILURE_REASONS)[number];

export const PAGERDUTY_REGIONS = ['us', 'eu'] as const;
export type PagerDutyRegion = (typeof PAGERDUTY_REGIONS)[number];

/** An admin switches an endpoint `off`. The gateway makes it `dead`. */
export const WEBHOOK_STATES = ['on', 'failing', 'off', 'dead'] as const;
export type WebhookState = (typeof WEBHOOK_STATES)[number];

export const MAX_CHANNELS = 50;
export const MAX_WEBHOOKS = 10;
export const MAX_PUSH_BROWSERS = 10;
export const MAX_ADDRESS_LENGTH = 2000;
export const SMS_CODE_LENGTH = 6;
export const SMS_CODE_MINUTES = 10;
/** How long a webhook is also signed with the secret that was replaced. */
export const OLD_SECRET_HOURS = 24;
export const WEBHOOK_LOG_DAYS = 30;
