import type { Translation } from '../../../platform';
import type english from './en-US';

export default {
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
  'stripe.locale': 'zh',
} satisfies Translation<typeof english>;
