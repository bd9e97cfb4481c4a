import { words } from '../i18n';

export const AUTHOR_KINDS = ['user', 'customer', 'operator', 'system'] as const;
export type AuthorKind = (typeof AUTHOR_KINDS)[number];

/** Everything that the activity log can say was done. */
export const ACTIVITY_LABELS = {
  // Accounts
  'profile.changed': words('Changed their profile', '修改了个人资料'),

  // Customers and devices

  'device.added': words('Added a device', '添加了设备'),
  'device.changed': words('Changed a device', '修改了设备'),
  'device.moved': words('Moved a device', '移动了设备'),
  'device.replaced': words('Replaced a device', '更换了设备'),
  'device.removed': words('Removed a device', '移除了设备'),
  'device.imported': words('Imported devices', '导入了设备'),
  'device.token-replaced': words("Replaced a device's token", '更换了设备令牌'),
  'device.format-started': words("Started formatting a device's storage", '开始格式化设备存储'),
  'device.snapshot-requested': words('Asked a camera for a snapshot', '请求了摄像机快照'),
  'device.upgrade-started': words('Started an upgrade', '开始了升级'),

  // Alerts

  // Licenses and Discover

  // Revenue
};

export type ActivityAction = keyof typeof ACTIVITY_LABELS;
