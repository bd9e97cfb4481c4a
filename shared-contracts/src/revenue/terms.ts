import { words } from '../i18n';

/** Consent is recorded against the version, so any change to a clause needs a new one. */
export const REVENUE_TERMS = {
  version: '1.0',
  clauses: [
    words(
      "Kestrel charges your subscribed customers each month, keeps the plan's rate of the shared revenue, and transfers the rest to your payment account. Kestrel pays the provider's fees.",
      'Kestrel 每月向您的订阅客户收费，按方案比例保留分成收入的一部分，其余转入您的收款账户。支付服务商的手续费由 Kestrel 承担。',
    ),
    words(
      'Shared revenue is the revenue before discounts, so you bear the cost of your promotion codes.',
      '分成收入为折扣前的收入，因此促销码的成本由您承担。',
    ),
    words(
      'A refund or a lost dispute takes back the same fraction of your earnings.',
      '发生退款或争议败诉时，将按相同比例扣回您的收益。',
    ),
    words(
      'Once enabled, customer subscription cannot be disabled.',
      '客户订阅一经启用，便无法停用。',
    ),
  ],
};
