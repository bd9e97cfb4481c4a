import type { Translation } from '../../../platform';
import type english from './en-US';

export default {
  'check.key': '密钥',
  'check.key.missing': '请将 STRIPE_SECRET_KEY 设为 Stripe 管理平台中的密钥。',
  'check.key.refused':
    'Stripe 未返回此密钥的账户：{{reason}}。请检查 STRIPE_SECRET_KEY，并确认网关能够访问 Stripe。',
  'check.key.test':
    '这是测试密钥，不会产生真实资金往来。请在经销商购买前将 STRIPE_SECRET_KEY 设为正式密钥。',
  'check.key.live': '此演示环境会收取真实款项。请将 STRIPE_SECRET_KEY 设为测试密钥。',
  'check.access': '密钥权限',
  'check.access.fix': '此密钥无法读取 {{resources}}。请授予相应权限，或使用不受限的密钥。',
  'check.charges': '收款',
  'check.charges.fix': '请在 Stripe 管理平台中激活账户，目前它还不能收款。',
  'check.country': '账户所在国家或地区',
  'check.country.fix': '请使用美国账户。门户会向经销商的美国账户划转美元。',
  'check.payouts': '提现计划',
  'check.payouts.fix':
    '请将提现计划设为手动，并在余额中留出备用金。退款以及退款失败后返还的收益都从余额中支付。',
  'check.connect': 'Connect',
  'check.connect.fix':
    '请在 Stripe 管理平台中启用 Connect（Accounts v2）。Stripe 的答复：{{reason}}',
  'check.webhook': '快照事件的端点',
  'check.account-webhook': '精简事件的端点',
  'check.account-webhook.secret': '请将 STRIPE_ACCOUNT_WEBHOOK_SECRET 设为此端点的签名密钥。',
  'check.endpoint.missing': '请为 {{url}} 添加事件接收端，并订阅以下事件：{{events}}。',
  'check.endpoint.disabled': '接收端 {{url}} 已停用，请启用它。',
  'check.endpoint.twice': '有多个接收端指向 {{url}}。请只保留网关持有其签名密钥的那一个。',
  'check.endpoint.events': '请为接收端 {{url}} 订阅以下事件：{{events}}。',
  'check.unread': '无法完成此项检查。请授予密钥读取事件接收端的权限。Stripe 的答复：{{reason}}',

  'mismatch.failed': '未能同步，每小时会重试一次：{{reason}}',

  'provider.payments-off': '此门户尚未开通在线支付。请联系 Kestrel，或兑换许可证密钥。',

  'sandbox.account.outcome.active': '批准账户',
  'sandbox.account.outcome.pending': '提交审核',
  'sandbox.account.outcome.failed': '模拟审核未通过',
  'sandbox.account.outcome.incomplete': '保持资料不完整',
  'sandbox.account.status': '账户状态：{{state}}。累计转入：{{balance}}。',
  'sandbox.billing.subscribe': '支付 {{amount}} 并订阅',
  'sandbox.billing.discount': '折扣：{{amount}}',
  'sandbox.billing.subscribe-with-declining-card': '使用续费会被拒的卡订阅',
  'sandbox.billing.pay-overdue': '支付逾期账单',
  'sandbox.billing.use-card': '使用可正常扣款的卡',
  'sandbox.billing.use-declining-card': '使用续费时会被拒付的卡',
  'sandbox.billing.nothing-due': '此处没有待支付的款项。',
  'sandbox.billing.back': '返回',
  'sandbox.title': '测试支付',
  'sandbox.notice': '此页面用于模拟支付服务商，不需要银行卡，也不会产生真实扣款。',
  'sandbox.checkout.pay': '支付 {{amount}}',
  'sandbox.checkout.decline': '模拟付款被拒',
  'sandbox.checkout.abandon': '暂不付款并返回',
  'sandbox.checkout.back': '返回门户',
  'sandbox.checkout.state.paid': '此款项已支付。',
  'sandbox.checkout.state.failed': '此付款已被拒绝。',
  'sandbox.checkout.state.expired': '此支付页面已过期。',

  'stripe.bad-signature': '签名缺失、错误或已过期。',
  'stripe.unreadable-event': '事件缺少对象或对象的 ID。',
  'stripe.locale': 'zh',
} satisfies Translation<typeof english>;
