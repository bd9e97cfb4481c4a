export const ALERT_TYPES = [
  'box_offline',
  'ipc_offline',
  'video_loss_started',
  'iot_device_offline',
  'storage_fault',
  'not_recording',
  'password_refused',
  'picture_blocked',
  'picture_blurred',
  'picture_moved',
] as const;
export type AlertType = (typeof ALERT_TYPES)[number];

export const ALERT_STATES = [
  'unread',
  'acknowledged',
  'snoozed',
  'recovering',
  'resolved',
] as const;
export type AlertState = (typeof ALERT_STATES)[number];

/** `open` is every state but `resolved`. */
export const ALERT_STATE_FILTERS = ['open', ...ALERT_STATES] as const;
export type AlertStateFilter = (typeof ALERT_STATE_FILTERS)[number];

export const ALERT_EVENT_TYPES = [
  'opened',
  'recovered',
  'relapsed',
  'resolved',
  'withdrawn',
  'acknowledged',
  'assigned',
  'unassigned',
  'snoozed',
  'woke',
  'note',
  'mailed_opening',
  'mailed_escalation',
  'mailed_assignment',
  'mailed_recovery',
] as const;
export type AlertEventType = (typeof ALERT_EVENT_TYPES)[number];

export const WINDOW_REPEATS = ['once', 'daily', 'weekly'] as const;
export type WindowRepeat = (typeof WINDOW_REPEATS)[number];

export const ALERT_PAGE_SIZE = 20;
export const ALERT_FIRST_PAGE = 0;
export const NOT_RECORDING_MINUTES = 30;
export const UPTIME_DAYS = 30;

const MINUTES_A_DAY = 24 * 60;
export const MAX_SNOOZE_MINUTES = 7 * MINUTES_A_DAY;
export const MAX_WINDOW_MINUTES = 7 * MINUTES_A_DAY;
export const MAX_RECURRING_WINDOW_MINUTES = 12 * 60;
export const MAX_WINDOW_NAME_LENGTH = 100;
