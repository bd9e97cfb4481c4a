import type { DeviceKind } from '../customers';
import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { Severity } from './severity';
import type { AlertStateFilter, AlertType, WindowRepeat } from './states';

export const ALERT_TYPE_LABELS: Labels<AlertType> = {
  box_offline: words('Bridge or NVR offline', '网桥或 NVR 离线'),
  ipc_offline: words('Camera offline', '摄像机离线'),
  video_loss_started: words('Video loss', '视频丢失'),
  iot_device_offline: words('IoT sensor offline', '物联网传感器离线'),
  storage_fault: words('Storage fault', '存储故障'),
  not_recording: words('Not recording', '未在录像'),
  password_refused: words('Camera password refused', '摄像机密码被拒绝'),
  picture_blocked: words('Picture blocked', '画面被遮挡'),
  picture_blurred: words('Picture blurred', '画面模糊'),
  picture_moved: words('Picture moved', '画面偏移'),
};

type AlertName = AlertType | 'nvr_offline';

/** `box_offline` covers bridges and NVRs, but an alert about one of them says which it is. */
export function alertName(type: AlertType, kind: DeviceKind): AlertName {
  return type === 'box_offline' && kind === 'nvr' ? 'nvr_offline' : type;
}

export const ALERT_NAME_LABELS: Labels<AlertName> = {
  ...ALERT_TYPE_LABELS,
  box_offline: words('Bridge offline', '网桥离线'),
  nvr_offline: words('NVR offline', 'NVR 离线'),
};

export const SEVERITY_LABELS: Labels<Severity> = {
  critical: words('Critical', '严重'),
  major: words('Major', '重要'),
  minor: words('Minor', '次要'),
};

export const ALERT_STATE_LABELS: Labels<AlertStateFilter> = {
  open: words('Open', '未解决'),
  unread: words('Unacknowledged', '未确认'),
  acknowledged: words('Acknowledged', '已确认'),
  snoozed: words('Snoozed', '已暂缓'),
  recovering: words('Recovering', '恢复中'),
  resolved: words('Resolved', '已解决'),
};

export const WINDOW_REPEAT_LABELS: Labels<WindowRepeat> = {
  once: words('Once', '单次'),
  daily: words('Daily', '每天'),
  weekly: words('Weekly', '每周'),
};
