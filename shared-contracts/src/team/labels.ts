import type { Role } from '../access';
import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { UserStatus } from '../profile';

export const ROLE_LABELS: Labels<Role> = {
  dealer_admin: words('Admin', '管理员'),
  dealer_technician: words('Technician', '技术员'),
};

export const USER_STATUS_LABELS: Labels<UserStatus> = {
  active: words('Active', '正常'),
  invited: words('Invite Pending', '邀请待接受'),
  inactive: words('Inactive', '未激活'),
  suspended: words('Suspended', '已停用'),
  locked: words('Locked', '已锁定'),
  deleted: words('Deleted', '已删除'),
};
