import type { Translation } from '../../../platform';
import monthEnd from '../month-end/locales/zh-CN';
import type english from './en-US';

export default {
  ...monthEnd,

  'account.provider-unreachable': '支付服务商未正常响应，请重试。',
  'account.missing': '请先连接收款账户。',
  'account.not-active': '此操作需要已激活的收款账户。',
  'account.consent-missing': '请先同意收入分成条款。',
  'account.terms-changed': '条款已更新。请刷新页面并阅读 {{version}} 版。',
  'account.not-enabled': '请先启用客户订阅。',

  'attention.failed-payments': '笔订阅扣款失败',
  'attention.inactive-payment-account': '个收款账户未处于激活状态，新订阅已暂停',

  'codes.bad-name': '请使用 3 至 24 个字母、数字或连字符，并以字母或数字开头。',
  'codes.name-taken': '您已有同名的促销码。',
  'codes.one-discount': '请在固定金额和百分比中选择一种。',
  'codes.months-mismatch': '仅当折扣连续数月有效时，才需要且必须填写月数。',
  'codes.expiry-past': '请选择今天或之后的日期。',
  'codes.discount-too-large': '此折扣超过了您的分成（{{share}}）。',
  'codes.unknown': '无法识别此促销码，请检查拼写。',
  'codes.inactive.expired': '此促销码已过期。',
  'codes.inactive.used_up': '此促销码已用完。',
  'codes.inactive.archived': '此促销码已停用。',
  'codes.all-reserved':
    '其他客户正在使用此促销码的剩余名额付款。如果他们未完成付款，名额会重新释放。',
  'codes.too-large-for-subscription': '此促销码的折扣过大，不适用于当前规模的订阅。',

  'column.amount-charged': '实收金额（美元）',
  'column.amount-off': '减免金额（美元）',
  'column.cameras': '摄像机数量',
  'column.cameras-from-the-next-cycle': '下个周期起的摄像机数量',
  'column.code': '促销码',
  'column.cost-to-you': '您承担的成本（美元）',
  'column.customer': '客户',
  'column.date': '日期（{{timeZone}}）',
  'column.description': '说明',
  'column.discount': '折扣（美元）',
  'column.duration': '优惠期限',
  'column.last-day': '截止日期',
  'column.months': '月数',
  'column.next-charge': '下次扣款（美元）',
  'column.percentage-off': '减免百分比',
  'column.period-ends': '周期结束（{{timeZone}}）',
  'column.plan': '方案',
  'column.plan-from-the-next-cycle': '下个周期起的方案',
  'column.platform-part': '平台分成（美元）',
  'column.platform-part-percent': '平台分成（%）',
  'column.price-per-camera-and-month': '每台摄像机月费（美元）',
  'column.redemption-cap': '使用上限',
  'column.refunds': '退款（美元）',
  'column.shared-revenue': '分成收入（美元）',
  'column.statement': '对账月份',
  'column.status': '状态',
  'column.subscription-id': '订阅 ID',
  'column.transaction-id': '交易 ID',
  'column.uses': '使用次数',
  'column.your-earnings': '您的收益（美元）',

  'dealer-mail.see-subscriptions': '查看订阅',
  'dealer-mail.cancelled.subject': '{{customer}} 已取消订阅',
  'dealer-mail.cancelled.text':
    '{{customer}} 已取消订阅（{{plan}}）。订阅将持续到 {{day}}，之后不再续订。',
  'dealer-mail.resumed.subject': '{{customer}} 已恢复订阅',
  'dealer-mail.resumed.text': '{{customer}} 决定保留订阅（{{plan}}），将于 {{day}} 续订。',
  'dealer-mail.plan-accepted.subject': '{{customer}} 已同意更换为{{proposed}}',
  'dealer-mail.plan-accepted.text': '{{customer}} 将于 {{day}} 起使用{{proposed}}。',
  'dealer-mail.plan-declined.subject': '{{customer}} 已拒绝更换为{{proposed}}',
  'dealer-mail.plan-declined.text': '其订阅保持不变。',
  'dealer-mail.first-payment-failed.subject': '{{customer}} 的首次付款失败',
  'dealer-mail.first-payment-failed.text':
    '订阅（{{plan}}）的首笔款项未到账，订阅已结束。我们已向 {{customer}} 重新发送您的报价。',
  'dealer-mail.renewal-failed.subject': '{{customer}} 的订阅扣款失败',
  'dealer-mail.renewal-failed.text':
    '我们未能向 {{customer}} 收取 {{amount}} 的订阅费用（{{plan}}），已通过邮件向其发送账单支付链接。',

  'mismatch.unknown-subscription':
    '已为订阅 {{subscription}} 收取 {{collected}}，但此数据库中没有它的客户、方案或收款账户，因此没有经销商获得分成。请在 Stripe 取消并退款；如果它属于其他系统，请忽略此项。',
  'mismatch.second-subscription':
    '已为 {{subscription}} 收取 {{collected}}，这是同一客户的第二个订阅，款项已入账。请在 Stripe 取消其中一个并退款。',
  'mismatch.not-collected':
    '账单金额为 {{total}}，Stripe 实收 {{collected}}，账本只对实收部分分成。如果其余款项已通过其他方式支付，请自行向经销商支付其应得部分。',
  'mismatch.refund-failed':
    '{{amount}} 的退款失败，客户未收到款项。请重新执行 refund-payment，或通过其他方式退还。',
  'mismatch.not-moved':
    '{{tpp}} 来自 {{source}} 的收益 {{amount}} 尚未划转，每小时会重试一次：{{reason}}',
  'mismatch.unknown-transfer':
    '有 {{amount}} 划转到了账户 {{account}}，但账本中没有对应记录。请在 Stripe 撤销；如属有意操作，请忽略此项。',
  'mismatch.transfer-differs':
    '{{tpp}} 在 Stripe 从此笔付款获得 {{moved}}，而账本中为 {{earned}}。请在 Stripe 管理平台查看该划转的撤销记录。',

  'ledger.refund-too-large': '此付款最多还可退 {{left}}。',

  'mail.see-subscription': '查看订阅',
  'mail.offer.subject': '{{dealer}} 向您发来订阅报价',
  'mail.offer.text': '您可以在线为 {{customer}} 订阅，如有促销码也可使用，并可随时取消。',
  'mail.offer.button': '查看报价',
  'mail.started.subject': '您的订阅已生效',
  'mail.started.text': '感谢您的订阅，{{customer}} 的订阅现已生效。',
  'mail.cameras-changed.subject': '您的订阅将从下次扣款起调整',
  'mail.cameras-changed.text': '{{dealer}} 调整了摄像机数量。自下个计费周期起按以下内容计费：',
  'mail.plan-proposed.subject': '{{dealer}} 提议更换方案',
  'mail.plan-proposed.text':
    '在您同意之前，{{customer}} 的订阅不会有任何变化。如您同意，从下个周期起适用：',
  'mail.plan-proposed.button': '查看变更',
  'mail.plan-accepted.text': '您已同意为 {{customer}} 更换方案。从下个周期起适用：',
  'mail.resumed.subject': '您的订阅已恢复',
  'mail.resumed.text': '{{customer}} 的订阅已恢复，将照常续订。您可以随时取消。',
  'mail.resume-invitation.subject': '您仍可以保留订阅',
  'mail.resume-invitation.text':
    '{{customer}} 的订阅将在本周期结束时终止。在此之前，您可以按以下条件恢复订阅：',
  'mail.ending.subject': '您的订阅已取消',
  'mail.ending.text': '订阅将持续至当前周期结束，之后不再续费。',
  'mail.first-payment-failed.subject': '您的首次付款失败',
  'mail.first-payment-failed.text':
    '{{customer}} 的首笔款项未到账，订阅已结束。报价仍然有效，您可以换一种方式付款。',
  'mail.card-changed.subject': '您的付款卡已更换',
  'mail.card-changed.text':
    '{{customer}} 之后的款项将从新卡扣除。如果不是您本人操作，请联系 {{dealer}}。',
  'mail.payment-failed.subject': '您的订阅扣款失败',
  'mail.payment-failed.text': '我们未能为 {{customer}} 完成扣款。请支付账单以保留订阅。',
  'mail.payment-failed.button': '支付账单',

  'plans.no-default': 'Kestrel 尚未发布默认方案。',
  'plans.retired': '此方案已停售。',
  'plans.default-needed': '请先将其他方案设为默认方案。',

  'result-page.active.title': '您的订阅已生效',
  'result-page.active.detail': '感谢您的订阅，现在可以关闭此页面。',
  'result-page.waiting.title': '我们尚未收到付款',
  'result-page.waiting.detail':
    '如果您刚刚完成付款，页面稍后会自动更新；否则可通过邮件中的链接返回。',
  'result-page.closed.title': '此支付页面已关闭',
  'result-page.closed.detail': '您可以在账户中查看当前状态。',
  'result-page.card.title': '您的付款卡',
  'result-page.card.detail':
    '如果您填写了新卡，我们会通过邮件确认，之后的款项将从新卡扣除。逾期账单仍需另行支付。',
  'result-page.get-link': '获取账户链接',

  'subscription-page.title': '订阅',
  'subscription-page.status.none': '您目前没有订阅或待处理的报价。',
  'subscription-page.status.offered': '{{dealer}} 向您发来了订阅报价。',
  'subscription-page.status.active': '生效中。下次将于 {{day}} 扣款 {{amount}}。',
  'subscription-page.status.ending': '已取消，将持续至 {{day}}。',
  'subscription-page.status.past-due': '上次扣款失败。',
  'subscription-page.paused': '目前暂时无法订阅，请联系 {{dealer}}。',
  'subscription-page.code': '促销码（选填）',
  'subscription-page.answer.subscribe': '继续',
  'subscription-page.waiting': '请稍候，页面会自动更新。',
  'subscription-page.provider-down': '支付服务商暂无响应，目前无法付款。请过几分钟再试。',
  'subscription-page.answer.retry': '重试',
  'subscription-page.next-terms':
    '自下次付款起：{{plan}}方案，{{cameras}} 台摄像机 × {{price}} = 每月 {{total}}（未计折扣）。',
  'subscription-page.discount.once': '{{code}} 适用于首次付款。',
  'subscription-page.discount.repeating': '{{code}} 适用于前 {{months}} 个月。',
  'subscription-page.discount.forever': '{{code}} 适用于每次付款。',
  'subscription-page.first-payment': '今天需支付 {{amount}}。',
  'subscription-page.pay': '前往支付页面',
  'subscription-page.answer.restart': '更改促销码',
  'subscription-page.pay-invoice': '支付账单',
  'subscription-page.answer.change-card': '更换付款卡',
  'subscription-page.enter-card': '填写新卡',
  'subscription-page.answer.resume': '保留我的订阅',
  'subscription-page.ask-to-resume': '{{dealer}} 已取消此订阅。如需保留，请在订阅结束前联系他们。',
  'subscription-page.proposal': '{{dealer}} 提议更换方案',
  'subscription-page.proposal-effect':
    '如您同意，下次付款将由 {{current}} 变为 {{amount}}。今天不会扣款。',
  'subscription-page.proposal-changed':
    '您打开此页面后，{{dealer}} 已修改或撤回了提议，因此您的答复未生效。',
  'subscription-page.answer.accept-plan': '同意更换',
  'subscription-page.answer.decline-plan': '保留当前方案',
  'subscription-page.cancel-question': '需要取消订阅？',
  'subscription-page.cancel-effect': '订阅将持续至当前周期结束，之后不再续费。',
  'subscription-page.answer.cancel': '取消我的订阅',

  'subscriptions.customer-not-active': '此客户尚未激活账户。',
  'subscriptions.already-subscribed':
    '此客户已有订阅或待处理的报价。请在列表中该客户所在行更改或恢复。',
  'subscriptions.not-running': '此订阅尚未开始或即将结束，没有下一个计费周期。',
  'subscriptions.same-plan': '此订阅已在使用该方案，且价格相同。',
  'subscriptions.not-resumable': '此订阅已结束或从未开始，无法恢复。请重新发送报价。',
  'subscriptions.cancelled-by-customer':
    '此订阅由客户取消，只能由客户恢复。您可以发邮件邀请客户恢复。',
  'subscriptions.nothing-to-remind': '此订阅没有需要客户处理的事项。',
  'subscriptions.terms':
    '{{plan}}：{{cameras}} 台摄像机 × {{price}} = 每月 {{total}}（未计折扣）。',
} satisfies Translation<typeof english>;
