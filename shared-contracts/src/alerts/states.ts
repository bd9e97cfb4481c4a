export const ALERT_TYPES = [
  'box_offline',
  'ipc_offline',
  'video_loss_started',
  'iot_device_offline',
] as const;
export type AlertType = (typeof ALERT_TYPES)[number];

export const ALERT_PAGE_SIZE = 20;
export const ALERT_FIRST_PAGE = 0;
