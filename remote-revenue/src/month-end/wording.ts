import { words } from '@portal/shared-contracts/i18n';
import { useLabels } from '@portal/shared-ui/core';

// Not in the catalogue, so that it loads with the page.
const WORDING = {
  title: words('Month End', '月末结算'),
  description: words(
    "What each customer earned you, and what their licenses cost. A license's price is spread over the days of its term.",
    '每位客户带来的收益及其许可证成本。许可证的价格按天分摊到整个期限。',
  ),
  cost: words('License cost', '许可证成本'),
  margin: words('Margin', '毛利'),
  licenses: words('Licenses', '许可证'),
  cameras: words('Cameras subscribed today', '当前订阅摄像机'),
  loss: words('Negative margin', '毛利为负'),
  search: words('Search customers', '搜索客户'),
  'as-on-statement': words('As on the statement', '与对账单一致'),
  'so-far': words('So far this month', '本月截至目前'),
  'whole-month': words('For the whole month', '按整月计算'),
  formula: words('Earnings less license cost', '收益减去许可证成本'),
  unpriced: words('Without a price', '无价格'),
  'unpriced-hint': words(
    'Licenses from keys, which count as free here',
    '来自密钥的许可证，此处按零成本计',
  ),
  unallocated: words('Cost without a customer', '无归属客户的成本'),
  'unallocated-hint': words(
    'Licenses of discarded customers, not in the margin',
    '已放弃客户的许可证，未计入毛利',
  ),
  empty: words('Nothing in this month', '该月暂无数据'),
  'empty-hint': words(
    'A customer appears here once they have a payment or a license in the month.',
    '客户在该月有付款记录或许可证后，就会显示在这里。',
  ),
};

export const useWording = (): ((key: keyof typeof WORDING) => string) => useLabels(WORDING).of;
