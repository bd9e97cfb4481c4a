import type { Translation } from '../../../../platform';
import type english from './en-US';

export default {
  'amount.gross': '分成收入',
  'amount.discount': '折扣',
  'amount.refunded': '退款',
  'amount.charged': '实收金额',
  'amount.platform': '平台服务费',
  'amount.dealer_net': '您的收益',

  'attention.undersubscribed': '位客户的摄像机多于订阅数量',
  'flag.undersubscribed': '摄像机多于订阅数量',

  'column.cameras-in-service': '当前在用摄像机数量',
  'column.flag': '提示',
  'column.license-cost': '许可证成本（美元）',
  'column.licenses': '许可证数量',
  'column.margin': '毛利（美元）',
  'column.subscribed-cameras': '当前订阅摄像机数量',
  'column.transfer-id': '转账编号',
  'column.unpriced-licenses': '来自密钥的许可证数量（无价格）',

  'statement.title': '{{month}}对账单',
  'statement.final': '已结算',
  'statement.open': '本月尚未结束，数据暂定',
  'statement.test': '测试支付',
  'statement.method':
    '金额单位为美元。分成收入为折扣前的金额。付款和退款计入其入账的月份，时区：{{zone}}。',
  'statement.transactions': '共 {{count}} 条记录',
  'statement.date': '日期',
  'statement.references': '交易 ID 和转账编号',
  'statement.transfer-pending': '等待转账',
  'statement.not-begun': '该月份尚未开始，暂无对账单。',
} satisfies Translation<typeof english>;
