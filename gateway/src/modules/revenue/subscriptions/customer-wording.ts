import { words } from '../../../platform';

export const TEXT = {
  title: words('Subscription', '订阅'),
  none: words('You have no subscription or open offer.', '您目前没有订阅或待处理的报价。'),
  offered: words('{{dealer}} offers you a subscription.', '{{dealer}} 向您发来了订阅报价。'),
  active: words(
    'Active. The next payment is {{amount}}, on {{day}}.',
    '生效中。下次将于 {{day}} 扣款 {{amount}}。',
  ),
  ending: words('Cancelled. It runs until {{day}}.', '已取消，将持续至 {{day}}。'),
  pastDue: words('The last payment failed.', '上次扣款失败。'),
  paused: words(
    "New subscriptions can't be taken at the moment. Please contact {{dealer}}.",
    '目前暂时无法订阅，请联系 {{dealer}}。',
  ),
  code: words('Promotion code (optional)', '促销码（选填）'),
  subscribe: words('Continue', '继续'),
  waiting: words('One moment. This page updates by itself.', '请稍候，页面会自动更新。'),
  once: words('{{code}} applies to the first payment.', '{{code}} 适用于首次付款。'),
  repeating: words(
    '{{code}} applies through month {{months}}.',
    '{{code}} 适用于前 {{months}} 个月。',
  ),
  forever: words('{{code}} applies to every payment.', '{{code}} 适用于每次付款。'),
  firstPayment: words('You pay {{amount}} today.', '今天需支付 {{amount}}。'),
  pay: words('Go to the payment page', '前往支付页面'),
  restart: words('Change the promotion code', '更改促销码'),
  settle: words('Pay the invoice', '支付账单'),
  cancelQuestion: words('Want to cancel?', '需要取消订阅？'),
  cancelEffect: words(
    "Your subscription runs to the end of the current period and won't renew.",
    '订阅将持续至当前周期结束，之后不再续费。',
  ),
  cancel: words('Cancel my subscription', '取消我的订阅'),
};

export const CODE_PROBLEMS = {
  unknown: words(
    "We don't know this code. Please check its spelling.",
    '无法识别此促销码，请检查拼写。',
  ),
  expired: words('This code has expired.', '此促销码已过期。'),
  used_up: words('This code has been used up.', '此促销码已用完。'),
  archived: words('This code is no longer available.', '此促销码已停用。'),
  tooLarge: words(
    "This code's discount is too large for a subscription of this size.",
    '此促销码的折扣过大，不适用于当前规模的订阅。',
  ),
};
