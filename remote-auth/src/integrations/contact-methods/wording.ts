import { words } from '@portal/shared-contracts/i18n';
import { wordingHook } from '../../locales/wording-hook';

export const useWording = wordingHook({
  title: words('How alerts reach you', '告警联系方式'),
  description: words(
    "Your organization's alert rules choose among the ways that you set up here.",
    '组织的告警规则会从您在此设置的方式中选择。',
  ),

  'sms.unavailable': words("This portal doesn't send text messages.", '此门户不发送短信。'),
  'sms.none': words('No mobile number yet.', '尚未添加手机号码。'),
  'sms.verified': words('Verified', '已验证'),
  'sms.add': words('Add number', '添加号码'),
  'sms.change': words('Change number', '更换号码'),
  'sms.remove': words('Remove number', '移除号码'),
  'sms.number': words('Mobile number', '手机号码'),
  'sms.number-help': words(
    'Outside the US and Canada, begin with + and the country code. You get a code by text message, and agree to get alerts that way.',
    '美国和加拿大以外的号码请以 + 和国家代码开头，例如 +86。您将收到短信验证码，并同意通过短信接收告警。',
  ),
  'sms.send-code': words('Send code', '发送验证码'),
  'sms.code': words('Code sent to {{number}}', '发送至 {{number}} 的验证码'),
  'sms.verify': words('Verify', '验证'),
  'sms.new-code': words('Get a new code', '重新获取验证码'),

  'push.here': words('Notify me in this browser', '在此浏览器中通知我'),
  'push.help': words(
    'Notifications arrive also while the portal is closed, or you are signed out.',
    '即使门户已关闭或您已退出登录，也会收到通知。',
  ),
  'push.unsupported': words(
    "This browser can't get notifications. On an iPhone or iPad, add the portal to the Home Screen and open it from there.",
    '此浏览器无法接收通知。在 iPhone 或 iPad 上，请将门户添加到主屏幕并从那里打开。',
  ),
  'push.denied': words(
    "Notifications are blocked for this site. Allow them in the browser's settings, and try again.",
    '此网站的通知已被阻止。请在浏览器设置中允许后重试。',
  ),
  'push.failed': words(
    "The browser couldn't subscribe to notifications. Private windows usually can't. ({{cause}})",
    '浏览器未能订阅通知。无痕窗口通常不支持此功能。（{{cause}}）',
  ),
  'push.elsewhere': words(
    'Other browsers that notify you: {{count}}',
    '其他会通知您的浏览器：{{count}} 个',
  ),
  'push.off-everywhere': words('Switch off everywhere', '在所有浏览器中关闭'),
});
