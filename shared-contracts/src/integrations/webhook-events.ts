import { words } from '../i18n';
import type { Labels } from '../i18n';

/** What an endpoint can subscribe to. The part before the dot names the event's `data`. */
export const WEBHOOK_EVENT_LABELS = {
  'alert.opened': words('Opened', '已产生'),
  'alert.acknowledged': words('Acknowledged', '已确认'),
  'alert.assigned': words('Assignee changed', '负责人已变更'),
  'alert.resolved': words('Resolved', '已解决'),

  'device.created': words('Added', '已添加'),
  'device.updated': words('Changed', '已修改'),
  'device.removed': words('Removed', '已移除'),
  'device.online': words('Came online', '已上线'),
  'device.offline': words('Went offline', '已离线'),

  'customer.created': words('Added', '已添加'),
  'customer.updated': words('Changed', '已修改'),
  'customer.activated': words('Activated', '已激活'),
  'customer.deleted': words('Discarded', '已放弃'),

  'work_order.created': words('Created', '已创建'),
  'work_order.updated': words('Changed', '已修改'),
  'work_order.done': words('Done', '已完成'),
  'work_order.cancelled': words('Cancelled', '已取消'),

  'order.created': words('Placed', '已提交'),
  'order.completed': words('Paid', '已付款'),
  'order.failed': words('Payment failed', '付款失败'),
  'order.cancelled': words('Cancelled', '已取消'),
  'order.refunded': words('Refunded', '已退款'),

  'license.assigned': words('Assigned or renewed', '已分配或续期'),
  'license.moved': words('Moved', '已转移'),
  'license.aligned': words('End date aligned', '已统一到期日'),
  'license.unassigned': words('Returned to the pool', '已退回库存'),
  'license.expiring': words('Ends soon', '即将到期'),

  'subscription.offered': words('Offered', '已报价'),
  'subscription.started': words('Started', '已开通'),
  'subscription.updated': words('Changed', '已修改'),
  'subscription.payment_failed': words('Payment failed', '扣款失败'),
  'subscription.cancelled': words('Cancelled', '已取消'),
  'subscription.ended': words('Ended', '已结束'),
};

export type WebhookEvent = keyof typeof WEBHOOK_EVENT_LABELS;
type SubjectOf<Event> = Event extends `${infer Subject}.${string}` ? Subject : never;
export type WebhookSubject = SubjectOf<WebhookEvent>;

export const WEBHOOK_EVENTS = /* @__PURE__ */ Object.keys(WEBHOOK_EVENT_LABELS) as WebhookEvent[];

/** What "Send a test" posts, whatever the endpoint subscribes to. */
export const WEBHOOK_TEST_EVENT = 'webhook.test';

export const WEBHOOK_SUBJECT_LABELS: Labels<WebhookSubject> = {
  alert: words('Alerts', '告警'),
  device: words('Devices', '设备'),
  customer: words('Customers', '客户'),
  work_order: words('Work orders', '工单'),
  order: words('Orders', '订单'),
  license: words('Licenses', '许可证'),
  subscription: words('Subscriptions', '订阅'),
};
