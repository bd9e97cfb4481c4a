import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { AlertType } from './states';

export const ALERT_TYPE_LABELS: Labels<AlertType> = {
  box_offline: words('Bridge offline', '网桥离线'),
  ipc_offline: words('Camera offline', '摄像机离线'),
  video_loss_started: words('Video loss', '视频丢失'),
  iot_device_offline: words('IoT sensor offline', '物联网传感器离线'),
};
