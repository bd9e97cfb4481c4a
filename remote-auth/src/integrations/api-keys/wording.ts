import { words } from '@portal/shared-contracts/i18n';
import { wordingHook } from '../../locales/wording-hook';

export const useWording = wordingHook({
  title: words('API keys', 'API 密钥'),
  description: words(
    "A key lets a script or another tool call the portal without a person's password. It can't manage users, keys or security.",
    '脚本或其他工具可凭密钥调用门户，无需使用个人密码。密钥不能管理用户、密钥或安全设置。',
  ),
  reference: words('API reference', 'API 参考'),
  search: words('Search by name', '按名称搜索'),
  empty: words('No API keys yet', '暂无 API 密钥'),
  create: words('Create key', '创建密钥'),
  name: words('Name', '名称'),
  'name-hint': words(
    'The activity log shows this name for what the key does.',
    '操作记录会以此名称标注该密钥的操作。',
  ),
  access: words('Access', '权限'),
  customers: words('Customers', '客户'),
  'all-customers': words('All customers', '全部客户'),
  'customers-hint': words(
    'A key for some customers can do only what a technician with those customers can.',
    '限定客户后，密钥的权限与负责这些客户的技术员相同。',
  ),
  expires: words('Expires', '有效期'),
  'in-days': words('In {{days}} days', '{{days}} 天'),
  never: words('Never', '永久'),
  state: words('Status', '状态'),
  created: words('Created', '创建时间'),
  'last-used': words('Last used', '最近使用'),
  unused: words('Not yet', '尚未使用'),
  secret: words('Your new API key', '新的 API 密钥'),
  'secret-once': words(
    'Copy it now, since it is never shown again. Send it as a bearer token.',
    '请立即复制，之后不会再显示。调用时请将其作为 Bearer 令牌发送。',
  ),
  revoke: words('Revoke', '撤销'),
  'revoke-title': words('Revoke key', '撤销密钥'),
  'revoke-prompt': words(
    'Whatever uses “{{name}}” stops working at once. This can’t be undone.',
    '使用“{{name}}”的程序将立即无法访问，且无法恢复。',
  ),
});
