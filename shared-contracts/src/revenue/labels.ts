import { words } from '../i18n';
import type { Labels } from '../i18n';
import type {
  AccountState,
  CodeDuration,
  CodeStatus,
  PaymentStatus,
  Requirement,
  SubscriptionStatus,
} from './states';

export const ACCOUNT_STATE_LABELS: Labels<AccountState> = {
  none: words('No connected account', '未连接账户'),
  incomplete: words('Incomplete', '资料不完整'),
  pending: words('Pending', '审核中'),
  failed: words('Failed', '未通过'),
  active: words('Active', '已激活'),
};

export const REQUIREMENT_LABELS: Labels<Requirement> = {
  business: words('Details of your business', '企业信息'),
  identity: words('Identity of its owners and representative', '所有者及代表的身份信息'),
  bank_account: words('A bank account for payouts', '用于收款的银行账户'),
  terms: words("Acceptance of the provider's terms", '接受支付服务商的条款'),
  other: words('Other information that the provider asks for', '支付服务商要求的其他资料'),
};

export const SUBSCRIPTION_STATUS_LABELS: Labels<SubscriptionStatus> = {
  offered: words('Offer sent', '已发送报价'),
  active: words('Active', '生效中'),
  past_due: words('Payment failed', '扣款失败'),
  cancelled: words('Cancelled', '已取消'),
  withdrawn: words('Offer withdrawn', '报价已撤回'),
};

export const SUBSCRIPTION_STATUS_TONES = {
  offered: 'info',
  active: 'good',
  past_due: 'bad',
  cancelled: 'neutral',
  withdrawn: 'neutral',
} as const satisfies Record<SubscriptionStatus, string>;

export const PAYMENT_STATUS_LABELS: Labels<PaymentStatus> = {
  paid: words('Paid', '已支付'),
  failed: words('Failed', '扣款失败'),
  refund: words('Refund', '退款'),
  dispute: words('Dispute lost', '争议败诉'),
  refund_failed: words('Refund failed', '退款失败'),
};

export const CODE_STATUS_LABELS: Labels<CodeStatus> = {
  active: words('Active', '可使用'),
  expired: words('Expired', '已过期'),
  used_up: words('Used up', '已用完'),
  archived: words('Archived', '已归档'),
};

export const CODE_DURATION_LABELS: Labels<CodeDuration> = {
  once: words('Once', '仅一次'),
  repeating: words('Some months', '连续数月'),
  forever: words('Forever', '永久'),
};
