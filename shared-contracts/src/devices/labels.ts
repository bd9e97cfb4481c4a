import type { StorageCondition } from '../customers';
import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { DeviceEventType, DeviceStatus, PictureVerdict, UpgradeState } from './states';

export const DEVICE_STATUS_LABELS: Labels<DeviceStatus> = {
  online: words('Online', '在线'),
  offline: words('Offline', '离线'),
  waiting: words('Waiting for first report', '等待首次上报'),
  video_loss: words('Video loss', '视频丢失'),
  password_refused: words('Password refused', '密码被拒绝'),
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

export const PICTURE_VERDICT_LABELS: Labels<PictureVerdict> = {
  learning: words('Learning the view', '正在学习画面'),
  clear: words('Clear', '正常'),
  blocked: words('Blocked', '被遮挡'),
  blurred: words('Blurred', '模糊'),
  moved: words('Moved', '已偏移'),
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
  password_refused: words('Refused the password', '密码被拒绝'),
  password_accepted: words('Accepted the password', '密码已通过'),
  picture_blocked: words('Picture blocked', '画面被遮挡'),
  picture_blurred: words('Picture blurred', '画面模糊'),
  picture_moved: words('Picture moved', '画面偏移'),
  picture_clear: words('Picture clear again', '画面恢复正常'),
  address_changed: words('Address changed', '地址已变更'),
  restarted: words('Restarted', '已重启'),
  restart_failed: words('Restart failed', '重启失败'),
  view_accepted: words('New view accepted', '已接受新画面'),
};
