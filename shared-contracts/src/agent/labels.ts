import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { SourceState } from './states';

export const SOURCE_STATE_LABELS: Labels<SourceState> = {
  found: words('Found', '已发现'),
  connecting: words('Connecting', '连接中'),
  connected: words('Added', '已添加'),
  password_refused: words('Password refused', '密码被拒绝'),
  unreachable: words('No answer', '无响应'),
  not_a_camera: words('No ONVIF or RTSP at this address', '该地址没有 ONVIF 或 RTSP 服务'),
};
