import { words } from '@portal/shared-contracts/i18n';
import { LANGUAGE } from '../messages';

const MESSAGES = {
  unknown: words("The site agent isn't watching this camera.", '站点代理未监控此摄像头。'),
  unreachable: words("The camera doesn't answer.", '摄像头无响应。'),
  refusedPassword: words('The camera refuses its password.', '摄像头拒绝了密码。'),
  noPicture: words('The camera sent no picture.', '摄像头未发送画面。'),
  undecodable: words(
    "The camera's picture couldn't be decoded. Set it to H.264, H.265 or MJPEG.",
    '无法解码摄像头的画面。请将其设为 H.264、H.265 或 MJPEG。',
  ),
  notRestartable: words("This camera can't be restarted from here.", '无法从这里重启此摄像头。'),
  restartForbidden: words(
    "The camera's login isn't allowed to restart it. Give an administrator's login.",
    '该摄像头账号无权重启。请提供管理员账号。',
  ),
  restartDeclined: words('The camera declined to restart.', '摄像头拒绝重启。'),
  checkIsOff: words('The picture check is off for this camera.', '此摄像头的画面检查已关闭。'),
  cannotSave: words(
    "The site agent couldn't write to its state folder.",
    '站点代理无法写入其状态文件夹。',
  ),
  cannotCheck: words("The picture can't be checked.", '无法检查画面。'),
  wrongProtocol: words(
    'The address is neither ONVIF nor RTSP.',
    '该地址既不是 ONVIF 也不是 RTSP。',
  ),
  connected: words('The camera answers.', '摄像头已响应。'),
  notACamera: words(
    'No ONVIF or RTSP service is at this address.',
    '该地址没有 ONVIF 或 RTSP 服务。',
  ),
};

export const sentence = (name: keyof typeof MESSAGES): string => MESSAGES[name][LANGUAGE];
