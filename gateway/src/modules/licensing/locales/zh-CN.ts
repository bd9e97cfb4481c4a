import type { Translation } from '../../../platform';
import type english from './en-US';

export default {
  'align.nothing-to-align': '此客户没有到期日不一致的有效许可证。',
  'align.too-soon':
    '这些许可证将全部于 {{day}} 到期，尚未生效的续期将没有剩余天数。请先为即将到期的许可证续期。',

  'answer-mail.accepted.subject': '{{customer}} 已接受报价单 {{number}}',
  'answer-mail.accepted.text':
    '{{name}} 已接受该报价，总额 {{total}}。其中每一项都已生成许可证申请。',
  'answer-mail.declined.subject': '{{customer}} 已拒绝报价单 {{number}}',
  'answer-mail.declined.text': '{{name}} 已拒绝该报价，其总额为 {{total}}。',
  'answer-mail.button': '打开报价单',

  'assign.cameras-gone':
    '添加许可证失败。申请数量为 {{quantity}}，但现在只有 {{cameras}} 台摄像机可以使用该许可证。',
  'assign.not-enough':
    '添加许可证失败。需要 {{needed}} 个 {{sku}}，但许可证池中只有 {{available}} 个。',
  'assign.ineligible':
    '添加许可证失败。第三方摄像机无法使用 5 年或 10 年期的 Core AI 许可证。涉及：{{cameras}}。',
  'assign.nothing-to-assign': '添加许可证失败。这些摄像机都不需要此许可证。',
  'assign.stale-preview': '添加许可证失败。摄像机或其许可证与预览不一致，请重新确认。',
  'assign.no-target': '请选择客户、站点或摄像机。',

  'attention.licenses-in-grace': '台摄像机的许可证已过期',
  'attention.licenses-expiring': '台摄像机的许可证将在 30 天内到期',
  'attention.license-requests': '份许可证申请待处理',
  'attention.cameras-unlicensed': '台摄像机没有许可证',

  'column.acquired': '已获得',
  'column.acquired-at': '获得时间（{{timeZone}}）',
  'column.assigned': '已分配',
  'column.available': '可用',
  'column.camera': '摄像机',
  'column.cost': '成本（美元）',
  'column.customer': '客户',
  'column.expired': '已过期',
  'column.first-end': '最早到期日',
  'column.key-ending': '密钥尾号',
  'column.last-day': '最后一天',
  'column.license': '许可证',
  'column.licenses': '许可证',
  'column.list-price': '标价（美元）',
  'column.margin': '毛利（美元）',
  'column.msrp': '建议零售价（美元）',
  'column.note': '备注',
  'column.on-order': '待付款',
  'column.order-number': '订单号',
  'column.overdue': '已逾期',
  'column.partner-price': '合作伙伴价（美元）',
  'column.placed': '下单时间（{{timeZone}}）',
  'column.placed-by': '下单人',
  'column.quantity': '数量',
  'column.quote': '报价单',
  'column.reason': '原因',
  'column.redeemed': '兑换时间（{{timeZone}}）',
  'column.redeemed-by': '兑换人',
  'column.reference-number': '参考编号',
  'column.refunded': '已退款（美元）',
  'column.requested': '申请时间（{{timeZone}}）',
  'column.requested-by': '申请人',
  'column.serial': '序列号',
  'column.site': '站点',
  'column.sku': 'SKU',
  'column.starts': '开始日期',
  'column.status': '状态',
  'column.term-years': '期限（年）',
  'column.total': '总额（美元）',
  'column.trial-ends': '试用截止',
  'column.unused-stock': '未使用库存',
  'column.valid-through': '有效期至',
  'column.void': '已作废',
  'exported.void': '已作废',
  'exported.grace': '宽限期',

  'licenses.unfit-for-third-party':
    '此摄像机持有 Core AI 5 年或 10 年许可证，第三方摄像机不能使用。请先转移许可证。',

  'move.expired': '已过期的许可证无法转移。',
  'move.occupied': '该摄像机已有此类型的许可证。',

  'orders.idempotency-key-missing':
    '下单需要 Idempotency-Key 请求头，长度为 1 至 255 个 ASCII 字符。',
  'orders.idempotency-key-reused': '此 Idempotency-Key 已用于内容不同的订单 {{number}}。',
  'orders.provider-down': '支付服务商没有响应。订单 {{number}} 已保存，且未扣款，请稍后再次付款。',
  'orders.too-many': '购物车中的 {{sku}} 最多为 {{max}} 个。',
  'orders.checkout-title': '订单 {{number}}',
  'orders.not-refundable': '只能为未使用的许可证退款，此订单中有 {{available}} 个。',
  'orders.refund-not-sent':
    '许可证已作废，但款项尚未退出：{{reason}}。系统会自动重试，在退出之前会列为不一致项。',
  'mismatch.unknown-order':
    '已为“{{title}}”支付 {{amount}}，但没有任何订单对应此笔付款。请在 Stripe 退款，或向经销商发放许可证密钥。',
  'mismatch.refund-failed':
    '退款失败，仍欠经销商已作废许可证的款项 {{amount}}。请使用原参考号重新执行 refund-order，或通过其他方式退还。',
  'mismatch.refund-surplus':
    '已退回的款项比已作废许可证的价值多 {{amount}}。可通过 refund-order 作废更多许可证（此金额会被抵扣）；如属有意操作，请忽略此项。',
  'orders.refund-needs-sku': '此订单包含多种产品，指定数量时需同时指定 SKU。',
  'orders.not-pending': '只能取消待付款的订单。',
  'orders.confirmation-mail.subject': '订单 {{number}} 已完成',
  'orders.confirmation-mail.text': '我们已收到 {{total}}，以下许可证已加入您的许可证池。',
  'orders.confirmation-mail.renewed':
    '我们已收到以下许可证的款项 {{total}}。{{ordered}} 个续期中已完成 {{renewed}} 个，不再需要的许可证会留在您的许可证池中。',
  'orders.confirmation-mail.button': '查看收据',

  'products.unknown': '不存在产品 {{sku}}。',
  'products.off-sale': '{{sku}} 已停售。',
  'products.sku-taken': '已存在使用此 SKU 的产品。',
  'products.above-msrp': '合作伙伴价不能高于建议零售价。',

  'quote.title': '报价单 {{number}}',
  'quote.renews': '为 {{days}} 到期的许可证续期',
  'quote.unit-price': '单价',
  'quote.amount': '金额',
  'quote.total': '总计',
  'quote.terms': '价格以美元计，为每台摄像机整个期限的价格。续期从当前许可证到期的次日开始。',
  'quote.is-sent': '本报价有效期至 {{day}}。',
  'quote.is-accepted': '{{name}} 已接受本报价。',
  'quote.is-declined': '{{name}} 已拒绝本报价。',
  'quote.is-expired': '本报价有效期至 {{day}}，现已过期。请索取新的报价。',
  'quote.is-withdrawn': '本报价已撤回，无法再接受。',

  'quote-mail.subject': '{{dealer}} 的报价单 {{number}}',
  'quote-mail.text':
    '{{dealer}} 为 {{customer}} 的摄像机许可证准备了一份报价，总额 {{total}}，有效期至 {{day}}。PDF 见附件。',
  'quote-mail.button': '查看并答复',

  'quote-page.total': '总计：{{total}}',
  'quote-page.pdf': '下载 PDF',
  'quote-page.name': '您的姓名',
  'quote-page.comment': '采购单号或留言（选填）',
  'quote-page.effect': '接受即表示按以上价格向 {{dealer}} 申请这些许可证。此处不会产生任何扣款。',
  'quote-page.accept': '接受报价',
  'quote-page.decline': '拒绝',
  'quote-page.no-answer': '请选择接受或拒绝。',
  'quote-page.bad-name': '请输入您的姓名，最多 {{max}} 个字符。',
  'quote-page.long-comment': '留言最多 {{max}} 个字符。',
  'quote-page.unavailable': '目前无法在此答复本报价，请联系 {{dealer}}。',

  'quotes.not-open': '报价单 {{number}} {{state}}，无法再执行此操作。',
  'quotes.other-customer': '修订后的报价单必须属于同一客户。',
  'quotes.repeated-line': '报价单中已有相同的项目。',
  'quotes.too-few-due': '此期间内到期的该许可证只有 {{due}} 个。',
  'quotes.too-much': '报价总额不能超过 {{max}}。',

  'reminder-mail.subject': '{{total}} 个许可证即将到期',
  'reminder-mail.intro': '提前续期不会损失天数：续期从到期日的次日开始。',
  'reminder-mail.trial': '免费试用',
  'reminder-mail.more': '其余内容请在门户中查看。',
  'reminder-mail.button': '查看并续期',

  'renewals.nothing-to-renew': '这里已没有需要续期的许可证。',
  'renewals.stale-preview': '许可证或其价格在预览之后发生了变化，因此未做任何更改。请重新确认。',

  'request-page.title': '申请许可证',
  'request-page.status':
    '{{lacking}} 台摄像机没有有效的许可证，{{expiring}} 台的许可证将在 60 天内到期。',
  'request-page.intro': '您的申请将发送给 {{dealer}}，此处不会产生任何费用。',
  'request-page.license': '许可证',
  'request-page.site': '站点',
  'request-page.all-sites': '全部站点',
  'request-page.quantity': '摄像机数量',
  'request-page.bad-quantity': '摄像机数量请输入 1 至 {{max}} 之间的整数。',
  'request-page.note': '备注（选填）',
  'request-page.send': '提交申请',
  'request-page.sent': '申请已提交，结果将通过邮件通知您。',
  'request-page.earlier-requests': '您的申请',

  'requests.closed-mail.completed': '您的许可证申请已完成',
  'requests.closed-mail.invalid': '您的许可证申请已被拒绝',
  'requests.too-few-cameras':
    '此处只有 {{cameras}} 台摄像机可以使用该许可证，申请数量不能超过此数。',
  'requests.already-asked': '已有一份相同的许可证申请尚未处理。',
  'requests.raised-mail.subject': '{{customer}} 的许可证申请',
  'requests.raised-mail.text': '{{requester}} 申请 {{quantity}} 个 {{license}}。',
  'requests.raised-mail.button': '处理申请',

  'trials.never-reported': '只有上报过状态的摄像机才能试用。尚未上报：{{cameras}}。',
  'trials.already-licensed': '只有没有许可证的摄像机才能试用。已有许可证或逾期未续：{{cameras}}。',
  'trials.already-used': '每台摄像机只能试用一次。已试用过：{{cameras}}。',

  'undo.aligned': '此许可证已与其他许可证统一到期日，无法撤销，但仍可转移。',
  'undo.too-late': '分配只能在 {{days}} 天内撤销。',
  'undo.undone-before': '此许可证已撤销过一次，但仍可转移到其他摄像机。',
  'undo.beneath-renewal': '此许可证之后已有续期，请先撤销续期。',
} satisfies Translation<typeof english>;
