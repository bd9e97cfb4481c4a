import { DEVICE_PROBLEMS, MAX_DEVICES_PER_SERVER } from '@portal/shared-contracts/devices';
import { refusal, words } from '../../../platform';
import type { Wording } from '../../../platform';

const invalid = (field: string, wording: Wording) =>
  refusal({ status: 400, code: 'invalid_input', field, wording });
const conflict = (code: string, wording: Wording, field?: string) =>
  refusal({ status: 409, code, wording, field });

export const malformedMac = invalid('mac', DEVICE_PROBLEMS.mac);
export const unknownSite = invalid(
  'site_id',
  words("Choose one of this customer's sites", '请选择该客户的站点'),
);
export const unfitParent = invalid(
  'parent_id',
  words('Choose a bridge or an NVR at the same site', '请选择同一站点的网桥或 NVR'),
);
export const serverWithParent = invalid(
  'parent_id',
  words("A bridge or an NVR can't be connected to another", '网桥或 NVR 不能连接到其他网桥或 NVR'),
);
export const parentFull = invalid(
  'parent_id',
  words(
    `A bridge or an NVR takes at most ${MAX_DEVICES_PER_SERVER} devices`,
    `一台网桥或 NVR 最多连接 ${MAX_DEVICES_PER_SERVER} 台设备`,
  ),
);
export const ONLY_FOR_VIDEO = words(
  'Only cameras and encoders have this setting',
  '只有摄像机和编码器才有此设置',
);

export const serialInUse = conflict(
  'serial_in_use',
  words('{{name}} already has this serial', '“{{name}}”已使用此序列号'),
  'serial',
);
export const macInUse = conflict(
  'mac_in_use',
  words('{{name}} already has this MAC address', '“{{name}}”已使用此 MAC 地址'),
  'mac',
);
export const editedMeanwhile = conflict(
  'edited_meanwhile',
  words(
    '{{name}} changed this device while you were editing. Your changes are not saved.',
    '在您编辑期间，{{name}} 修改了此设备。您的修改尚未保存。',
  ),
);
export const stillConnected = conflict(
  'devices_connected',
  words(
    'Devices connected to this one: {{count}}. Move them first, or confirm that they are removed too.',
    '有 {{count}} 台设备连接到此设备。请先移动它们，或确认一并移除。',
  ),
);
export const hasParent = conflict(
  'has_parent',
  words(
    'This device has no token: its bridge or NVR reports for it.',
    '此设备没有令牌：它由所连接的网桥或 NVR 代为上报。',
  ),
);
export const underUpgrade = conflict(
  'under_upgrade',
  words('{{name}} is inaccessible until the upgrade ends.', '升级结束前无法访问“{{name}}”。'),
);
export const offline = conflict(
  'device_offline',
  words(
    '{{name}} is offline. Try again once it is back.',
    '“{{name}}”已离线，请在其恢复在线后重试。',
  ),
);
export const noStorage = conflict(
  'no_storage',
  words('This device has no SD card or disk to format.', '此设备没有可格式化的 SD 卡或硬盘。'),
);
export const noVideo = conflict(
  'no_video',
  words('Only cameras and encoders take snapshots.', '只有摄像机和编码器才能拍摄快照。'),
);
export const notCapable = conflict(
  'not_capable',
  words("{{name}} doesn't offer this.", '“{{name}}”不支持此操作。'),
);
export const pictureCheckOff = conflict(
  'picture_check_off',
  words(
    "This camera's picture check is off. Turning it on learns the present view.",
    '此摄像机的画面检查已关闭。开启后会学习当前画面。',
  ),
);
export const pairInstead = conflict(
  'pair_instead',
  words(
    'A site agent gets its token by pairing. Use "Connect this site" on its site.',
    '站点代理通过配对获得令牌。请在其站点上使用“连接此站点”。',
  ),
);
export const tooOld = conflict('firmware_too_old', 'device.upgrade-contact-support');
export const noUpgrade = conflict(
  'no_upgrade',
  words('No upgrade is available for {{name}}.', '“{{name}}”没有可用的升级。'),
);
