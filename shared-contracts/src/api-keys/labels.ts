import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { KeyAccess, KeyState } from './states';

export const KEY_ACCESS_LABELS: Labels<KeyAccess> = {
  read: words('Read only', '只读'),
  write: words('Read and write', '读写'),
};

export const KEY_STATE_LABELS: Labels<KeyState> = {
  active: words('Active', '有效'),
  expired: words('Expired', '已过期'),
  suspended: words('Its creator is not active', '创建者已停用'),
  revoked: words('Revoked', '已撤销'),
};
