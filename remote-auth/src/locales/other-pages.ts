import { words } from '@portal/shared-contracts/i18n';
import type { AuthKey } from '@portal/shared-contracts/i18n';
import type { Translate } from '@portal/shared-ui/core';
import { useT as useCatalogue } from '.';
import { wordingHook } from './wording-hook';

const WORDING = {
  'login.other-account.title': words('This link is for another account', '此链接属于另一个账户'),
  'login.other-account.intro': words(
    'It is for {{wanted}}, and you are signed in as {{current}}.',
    '此链接属于 {{wanted}}，而您当前登录的是 {{current}}。',
  ),
  'login.other-account.switch': words('Sign out and switch account', '退出并切换账户'),
  'login.other-account.stay': words('Stay signed in', '保持当前登录'),
  'login.admin.title': words('Staff sign-in', '员工登录'),
  'login.admin.intro': words(
    'Support one dealer, read-only, for an hour. The dealer sees the visit in their activity.',
    '以只读方式为一家经销商提供一小时的支持。经销商可在操作记录中看到此次访问。',
  ),

  'sso.title': words('Single sign-on', '单点登录'),
  'sso.intro': words('Sign in to continue to the partner site.', '登录后将继续前往合作网站。'),
  'sso.leaving': words('Taking you to the partner site…', '正在前往合作网站…'),
  'sso.no-request': words(
    'Start from the partner site. This address has no sign-in request.',
    '此地址不含登录请求，请从合作网站发起登录。',
  ),

  'person.first-name': words('First name', '名'),
  'person.last-name': words('Last name', '姓'),
  'person.email': words('Email', '邮箱'),
  'person.time-zone': words('Time zone', '时区'),

  'password.confirm': words('Confirm password', '确认密码'),
  'password.rule-met': words('Met', '已满足'),
  'password.rule-unmet': words('Not met', '未满足'),

  'register.invited.title': words('Set your password', '设置密码'),
  'register.invited.submit': words('Set password and sign in', '设置密码并登录'),
  'register.expired': words('This link has expired', '此链接已过期'),
  'register.expired-hint': words(
    'A link lasts {{hours}} hours. We can send you a new one.',
    '链接的有效期为 {{hours}} 小时。我们可以为您重新发送。',
  ),
  'register.used': words('This invitation has been accepted', '此邀请已被接受'),
  'register.unknown': words("This link isn't valid", '此链接无效'),
  'register.unknown-hint': words(
    'It may be incomplete or withdrawn. If your invitation is still open, we can send a new link.',
    '链接可能不完整或已被撤回。如果您的邀请仍然有效，我们可以重新发送。',
  ),
  'register.apply.title': words('Create your partner account', '创建合作伙伴账户'),
  'register.apply.submit': words('Create account', '创建账户'),
  'register.business': words('Business name', '企业名称'),
  'register.referral': words('Who referred you? (optional)', '推荐人（选填）'),
  'register.agree': words('I agree to the {{documents}}', '我同意{{documents}}'),
  'register.terms': words('Terms of Service', '《服务条款》'),
  'register.eula': words('EULA', '《最终用户许可协议》'),
  'register.privacy': words('Privacy Policy', '《隐私政策》'),
  'register.sent.title': words('Activation email sent', '激活邮件已发送'),
  'register.sent.intro': words(
    'Open the link that we sent to {{email}}. It expires after {{hours}} hours.',
    '请打开我们发送到 {{email}} 的链接。链接将在 {{hours}} 小时后失效。',
  ),
  'register.resend': words('Resend the email', '重新发送邮件'),
  'register.not-resent': words(
    'No new email was sent: one address gets at most {{max}} an hour. Use the newest one, or try again later.',
    '未发送新邮件：每个邮箱每小时最多发送 {{max}} 封。请使用最新的一封，或稍后再试。',
  ),
  'register.resent': words(
    'If that address is waiting for a link, a new one is on its way.',
    '如果该邮箱有待激活的账户，新链接已在发送途中。',
  ),

  'key.title': words('Do you have a master license key?', '您有主许可证密钥吗？'),
  'key.label': words('Master license key', '主许可证密钥'),
  'key.validate': words('Validate', '验证'),
  'key.sign-up': words('Sign up as a dealer', '注册成为经销商'),
  'key.none-hint': words(
    'Our sales team gives a key to every approved partner.',
    '销售团队会向每位通过审核的合作伙伴发放密钥。',
  ),
  'key.learn': words('About the partner program', '了解合作伙伴计划'),

  'programme.intro': words(
    'Sell and look after Kestrel video security, with us behind you.',
    '销售并维护 Kestrel 视频安防，我们做您的后盾。',
  ),
  'programme.marketing': words('Marketing', '市场营销'),
  'programme.marketing-text': words(
    'Sales material and deal registration.',
    '销售资料与商机报备。',
  ),
  'programme.training': words('Training', '培训'),
  'programme.training-text': words('How-to guides for your technicians.', '面向技术员的操作指南。'),
  'programme.promotions': words('Promotions', '促销'),
  'programme.promotions-text': words(
    'Partner prices and 30-day trial licenses.',
    '合作伙伴价格与 30 天试用许可证。',
  ),
  'programme.support': words('Support', '支持'),
  'programme.support-text': words('A sales representative of your own.', '专属的销售代表。'),
  'programme.portal': words('Partner portal', '合作伙伴门户'),
  'programme.portal-text': words(
    'Customers, devices, licenses and revenue in one place.',
    '在一处管理客户、设备、许可证和收入。',
  ),
  'programme.join': words('Sign up for the partner program', '申请加入合作伙伴计划'),
  'programme.contact': words('Contact sales', '联系销售'),
  'programme.have-account': words('Already a partner? Sign in', '已是合作伙伴？去登录'),

  'status.checked': words('Checked {{time}}', '检查于 {{time}}'),
  'status.overall.operational': words('Everything is working', '所有服务运行正常'),
  'status.overall.degraded': words('Some things are slow or delayed', '部分服务缓慢或延迟'),
  'status.overall.outage': words('Something is down', '部分服务中断'),
  'status.overall.unknown': words(
    "The status is unknown: the gateway can't be reached",
    '状态未知：无法连接网关',
  ),
  'status.operational': words('Operational', '正常'),
  'status.degraded': words('Degraded', '性能下降'),
  'status.outage': words('Outage', '中断'),
  'status.unknown': words('Unknown', '未知'),
  'status.gateway': words('Portal and API', '门户与 API'),
  'status.database': words('Database', '数据库'),
  'status.jobs': words('Background work', '后台任务'),
  'status.mail': words('Email', '邮件'),
  'status.files': words('File storage', '文件存储'),
  'status.current': words('Current incidents', '当前故障'),
  'status.past': words('Past incidents', '历史故障'),
  'status.none': words('None in the last {{days}} days.', '最近 {{days}} 天没有故障。'),
  'status.resolved': words('Resolved after {{duration}}', '已解决，历时 {{duration}}'),

  'profile.title': words('Profile', '个人资料'),
  'profile.personal': words('Personal details', '个人信息'),
  'profile.temperature': words('Temperature unit', '温度单位'),
  'profile.celsius': words('Celsius (°C)', '摄氏度（°C）'),
  'profile.fahrenheit': words('Fahrenheit (°F)', '华氏度（°F）'),
  'profile.admin-only': words('Only an admin can change this.', '只有管理员可以修改。'),
  'profile.password-hint': words(
    'Changing it signs you out everywhere else.',
    '修改后，您在其他设备上的登录会全部退出。',
  ),
  'profile.current-password': words('Current password', '当前密码'),
  'profile.new-password': words('New password', '新密码'),
  'profile.change-password': words('Change password', '修改密码'),

  'contact.title': words('Support contact', '支持联系人'),
  'contact.hint': words(
    'Who your customers call or write to for help.',
    '客户需要帮助时的联系人。',
  ),
  'contact.phone': words('Phone (optional)', '电话（选填）'),

  'logo.title': words('Business logo', '企业标志'),
  'logo.rules': words('JPG or PNG, at most 2.5MB.', 'JPG 或 PNG 格式，不超过 2.5MB。'),
  'logo.hint': words(
    'Upload your logo, and your customers will see it on every email from you.',
    '上传企业标志后，客户会在您发出的每封邮件中看到它。',
  ),
  'logo.dismiss': words('Got it', '知道了'),
  'logo.choose': words('Choose an image', '选择图片'),
  'logo.preview': words('Preview of the new logo', '新标志预览'),
  'logo.save': words('Save logo', '保存标志'),
  'logo.remove': words('Remove', '移除'),
};

type Key = keyof typeof WORDING;

const useWording = wordingHook(WORDING);
const isOwn = (key: string): key is Key => Object.hasOwn(WORDING, key);

/** The catalogue, and the wording of the pages that the sign-in page doesn't need. */
export function useT(): Translate<AuthKey | Key> {
  const [t, w] = [useCatalogue(), useWording()];
  return (key, values) => (isOwn(key) ? w(key, values) : t(key, values));
}
