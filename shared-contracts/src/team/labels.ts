import type { Role } from '../access';
import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { UserStatus } from '../profile';

export const ROLE_LABELS: Labels<Role> = {
  dealer_admin: words('Admin', '管理员'),
  dealer_technician: words('Technician', '技术员'),
  dealer_dispatcher: words('Dispatcher', '调度员'),
  dealer_billing: words('Billing', '财务'),
  dealer_read_only: words('Read-only', '只读'),
};

export const ROLE_SUMMARIES: Labels<Role> = {
  dealer_admin: words(
    'Everything, including the team and its security.',
    '全部功能，包括团队与安全设置。',
  ),
  dealer_technician: words(
    'Devices, alerts, work orders and licenses, for assigned customers.',
    '所负责客户的设备、告警、工单和许可证。',
  ),
  dealer_dispatcher: words(
    'Customers, alerts and work orders. No money, and no changes to devices.',
    '客户、告警和工单。不涉及资金，不能修改设备。',
  ),
  dealer_billing: words(
    'Licenses, orders and revenue. No devices.',
    '许可证、订单和收入。不涉及设备。',
  ),
  dealer_read_only: words(
    'Sees customers, devices, alerts, work orders and licenses, and changes nothing.',
    '可查看客户、设备、告警、工单和许可证，不能做任何修改。',
  ),
};

export const USER_STATUS_LABELS: Labels<UserStatus> = {
  active: words('Active', '正常'),
  invited: words('Invite Pending', '邀请待接受'),
  inactive: words('Inactive', '未激活'),
  suspended: words('Suspended', '已停用'),
  locked: words('Locked', '已锁定'),
  deleted: words('Deleted', '已删除'),
};
