import type { Localized } from '@portal/shared-contracts/i18n';
import { refusal, words } from '../../platform';

const conflict = (code: string, wording: Localized, field?: string) =>
  refusal({ status: 409, code, wording, field });
const invalid = (code: string, field: string, wording: Localized) =>
  refusal({ status: 400, code, wording, field });

export const providerUnreachable = refusal({
  status: 502,
  code: 'provider_unreachable',
  wording: words(
    "The payment provider didn't answer as expected. Please try again.",
    '支付服务商未正常响应，请重试。',
  ),
});

export const noAccount = conflict(
  'no_payment_account',
  words('Connect a payment account first.', '请先连接收款账户。'),
);
export const accountNotActive = conflict(
  'account_not_active',
  words('This needs an active payment account.', '此操作需要已激活的收款账户。'),
);
export const consentMissing = conflict(
  'consent_missing',
  words('Agree to the revenue-share terms first.', '请先同意收入分成条款。'),
);
export const termsChanged = conflict(
  'terms_changed',
  words(
    'The terms have changed. Reload the page and read version {{version}}.',
    '条款已更新。请刷新页面并阅读 {{version}} 版。',
  ),
);
export const notEnabled = conflict(
  'subscription_not_enabled',
  words('Enable customer subscription first.', '请先启用客户订阅。'),
);

export const noPlan = conflict(
  'no_plan',
  words('Kestrel has published no default plan yet.', 'Kestrel 尚未发布默认方案。'),
);
export const planRetired = conflict(
  'plan_retired',
  words('This plan is no longer offered.', '此方案已停售。'),
  'plan_id',
);
export const defaultPlanNeeded = conflict(
  'default_plan_needed',
  words('Make another plan the default first.', '请先将其他方案设为默认方案。'),
);

export const customerNotActive = conflict(
  'customer_not_active',
  words("This customer hasn't activated their account yet.", '此客户尚未激活账户。'),
  'customer_id',
);
export const alreadySubscribed = conflict(
  'already_subscribed',
  words(
    'This customer already has a subscription or an open offer.',
    '此客户已有订阅或待处理的报价。',
  ),
  'customer_id',
);
export const notRunning = conflict(
  'subscription_not_running',
  words(
    "This subscription hasn't started or is ending, so it has no next cycle.",
    '此订阅尚未开始或即将结束，没有下一个计费周期。',
  ),
);
export const nothingToRemind = conflict(
  'nothing_to_remind',
  words('This subscription is not waiting for the customer.', '此订阅没有需要客户处理的事项。'),
);

export const badCodeName = invalid(
  'invalid_code',
  'code',
  words(
    'Use 3 to 24 letters, digits or hyphens, starting with a letter or digit.',
    '请使用 3 至 24 个字母、数字或连字符，并以字母或数字开头。',
  ),
);
export const codeTaken = conflict(
  'code_taken',
  words('You already have a code of this name.', '您已有同名的促销码。'),
  'code',
);
export const oneDiscount = invalid(
  'invalid_discount',
  'amount_off',
  words('Give either a fixed amount or a percentage.', '请在固定金额和百分比中选择一种。'),
);
export const monthsMismatch = invalid(
  'invalid_months',
  'months',
  words(
    'Give a number of months if, and only if, the discount lasts some months.',
    '仅当折扣连续数月有效时，才需要且必须填写月数。',
  ),
);
export const expiryPast = invalid(
  'expiry_past',
  'expires_on',
  words('Choose today or a later day.', '请选择今天或之后的日期。'),
);
export const discountTooLarge = (field: 'amount_off' | 'percent_off') =>
  invalid(
    'discount_too_large',
    field,
    words(
      'This discount is larger than your share of {{share}}.',
      '此折扣超过了您的分成（{{share}}）。',
    ),
  );

export const refundTooLarge = invalid(
  'refund_too_large',
  'amount',
  words('At most {{left}} of this payment is left to refund.', '此付款最多还可退 {{left}}。'),
);
