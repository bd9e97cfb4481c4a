import type { StorageCondition } from '../customers';
import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { DeviceEventType, DeviceStatus, UpgradeState } from './states';

export const DEVICE_STATUS_LABELS: Labels<DeviceStatus> = {
  online: words('Online', '在线'),
  offline: words('Offline', '离线'),
  waiting: words('Waiting for first report', '等待首次上报'),
  video_loss: words('Video loss', '视频丢失'),
  upgrading: words('Upgrading', '升级中'),
  inaccessible: words('Inaccessible during upgrade', '升级期间无法访问'),
};

export const UPGRADE_STATE_LABELS: Labels<UpgradeState> = {
  available: words('Upgrade available', '可升级'),
  upgrading: words('Upgrading', '升级中'),
  up_to_date: words('Up to date', '已是最新'),
  too_old: words('Too old to upgrade', '版本过旧'),
  unknown: words('Version unknown', '版本未知'),
};

export const STORAGE_CONDITION_LABELS: Labels<StorageCondition> = {
  normal: words('Normal', '正常'),
  unformatted: words('Unformatted', '未格式化'),
  formatting: words('Formatting', '格式化中'),
  noSDCard: words('No SD card', '无 SD 卡'),
};

export const DEVICE_EVENT_LABELS: Labels<DeviceEventType> = {
  online: words('Came online', '上线'),
  offline: words('Went offline', '离线'),
  video_lost: words('Lost video', '视频丢失'),
  video_restored: words('Video returned', '视频恢复'),
  storage_failed: words('Storage fault', '存储故障'),
  storage_recovered: words('Storage recovered', '存储恢复'),
  upgrade_started: words('Upgrade started', '开始升级'),
  upgraded: words('Upgraded', '升级完成'),
  upgrade_failed: words('Upgrade failed', '升级失败'),
  formatted: words('Storage formatted', '存储已格式化'),
  format_failed: words('Formatting failed', '格式化失败'),
  moved: words('Moved', '已移动'),
  replaced: words('Unit replaced', '已更换设备'),
};
