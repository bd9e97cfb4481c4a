import { words } from '@portal/shared-contracts/i18n';
import { wordingHook } from '../locales/wording-hook';

export const useWording = wordingHook({
  title: words('Users', '用户'),
  description: words(
    'To edit or delete a technician, ask your sales representative, who does that in the CRM.',
    '如需编辑或删除技术员，请联系您的销售代表在 CRM 中处理。',
  ),
  'customer-first': words(
    'A technician looks after at least one customer, so add the customer first.',
    '技术员至少要负责一个客户，请先添加客户。',
  ),
  search: words('Search by name or email', '按姓名或邮箱搜索'),
  empty: words('No users', '暂无用户'),
  name: words('Name', '姓名'),
  you: words('{{name}} (you)', '{{name}}（您）'),
  role: words('Role', '角色'),
  customers: words('Customers', '客户'),
  'all-customers': words('All customers', '全部客户'),
  more: words('{{count}} more', '另外 {{count}} 个'),
  status: words('Status', '状态'),
  'last-sign-in': words('Last sign-in', '上次登录'),
  add: words('Add technician', '添加技术员'),
  access: words('Customer access', '客户访问权限'),
  'mail-language': words('Language of the invitation', '邀请邮件的语言'),
  invite: words('Send invitation', '发送邀请'),
  invited: words('Invitation sent to {{email}}', '邀请已发送至 {{email}}'),
  resend: words('Resend', '重新发送'),
  suspend: words('Suspend', '停用'),
  'suspend-title': words('Suspend {{name}}?', '停用 {{name}}？'),
  'suspend-text': words(
    'They are signed out everywhere at once. Their history stays, and an admin can resume them later.',
    '该用户会立即在所有设备上退出登录。其历史记录会保留，管理员可随时恢复。',
  ),
  suspended: words('{{name}} is suspended', '已停用 {{name}}'),
  resume: words('Resume', '恢复'),
  'resumed-invitee': words(
    '{{name}} has yet to set a password, so a new invitation went to {{email}}',
    '{{name}} 尚未设置密码，新的邀请已发送至 {{email}}',
  ),
  resumed: words('{{name}} can sign in again', '已恢复 {{name}}'),
  'all-and-future': words('All customers, future ones included', '全部客户，包括今后新增的'),
  'give-all': words('Give all customers', '分配全部客户'),
  'stop-adding': words('Stop adding new customers', '不再自动分配新客户'),
});
