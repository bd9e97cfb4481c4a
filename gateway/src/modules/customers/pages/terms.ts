import { words } from '../../../platform';

/** What a customer agrees to, in the same words wherever they are asked. */
export const ACCESS_TERMS = {
  monitoring: words(
    "With health monitoring, {{dealer}} sees whether your devices are online and can install updates. They can't see your video or change your settings.",
    '开启健康监控后，{{dealer}} 可以查看您的设备是否在线并安装更新，但无法查看您的视频或修改您的设置。',
  ),
  full: words(
    "With full admin access, {{dealer}} can view, search, archive and edit settings. They can't download or share your video, or change your password.",
    '获得完全管理权限后，{{dealer}} 可以查看、搜索、存档和修改设置，但无法下载或分享您的视频，也无法修改您的密码。',
  ),
};
