import { words } from '../i18n';
import type { Labels } from '../i18n';

export const ORDER_STATES = ['pending', 'completed', 'failed', 'cancelled', 'refunded'] as const;
export type OrderState = (typeof ORDER_STATES)[number];

export const ORDER_STATE_LABELS: Labels<OrderState> = {
  pending: words('Pending', '待付款'),
  completed: words('Completed', '已完成'),
  failed: words('Failed', '付款失败'),
  cancelled: words('Cancelled', '已取消'),
  refunded: words('Refunded', '已退款'),
};

/** Whether checkout moves real money, pretends to, or isn't set up. */
export const PAYMENT_MODES = ['live', 'test', 'off'] as const;
export type PaymentMode = (typeof PAYMENT_MODES)[number];
