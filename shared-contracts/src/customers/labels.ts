import { words } from '../i18n';
import type { Labels } from '../i18n';
import type {
  AccessLevel,
  CustomerPriority,
  CustomerStage,
  DeviceKind,
  SiteHealth,
} from './states';

export const STAGE_LABELS: Labels<CustomerStage> = {
  installing: words('In progress', '安装中'),
  invite_pending: words('Invite Pending', '邀请待接受'),
  complete: words('Complete', '已完成'),
};

export const PRIORITY_LABELS: Labels<CustomerPriority> = {
  high: words('High', '高'),
  normal: words('Normal', '普通'),
  low: words('Low', '低'),
};

export const ACCESS_LABELS: Labels<AccessLevel> = {
  restricted: words('Restricted Access', '访问受限'),
  health: words('Health monitoring', '健康监控'),
  full: words('Full admin access', '完全管理权限'),
};

export const SITE_HEALTH_LABELS: Labels<SiteHealth> = {
  online: words('Online', '在线'),
  offline: words('Offline', '离线'),
  not_recording: words('Not recording', '未在录像'),
  waiting: words('Not reporting yet', '尚未上报'),
  restricted: ACCESS_LABELS.restricted,
};

export const DEVICE_KIND_LABELS: Labels<DeviceKind> = {
  camera: words('Camera', '摄像机'),
  bridge: words('Bridge', '网桥'),
  nvr: words('NVR', 'NVR'),
  encoder: words('Encoder', '编码器'),
  iot: words('IoT sensor', '物联网传感器'),
};
