import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { DeliveryKind, DeliveryState, FailureReason, WebhookState } from './states';

export const DELIVERY_KIND_LABELS: Labels<DeliveryKind> = {
  mail: words('Email', '邮件'),
  slack: words('Slack', 'Slack'),
  teams: words('Microsoft Teams', 'Microsoft Teams'),
  pagerduty: words('PagerDuty', 'PagerDuty'),
  sms: words('Text message', '短信'),
  push: words('Push notification', '推送通知'),
};

export const DELIVERY_STATE_LABELS: Labels<DeliveryState> = {
  pending: words('Waiting', '等待发送'),
  delivered: words('Delivered', '已送达'),
  failed: words('Failed', '失败'),
};

export const FAILURE_LABELS: Labels<FailureReason> = {
  unreachable: words("The receiver couldn't be reached", '无法连接接收方'),
  timed_out: words("The receiver didn't answer in time", '接收方未及时响应'),
  blocked: words('The address leads to a private network', '该地址指向内部网络'),
  redirected: words("The receiver redirected, and that isn't followed", '接收方要求重定向，未跟随'),
  refused: words('The receiver refused it', '接收方拒收'),
  gone: words('The address no longer exists', '该地址已不存在'),
  rate_limited: words('The receiver asked for a pause', '接收方要求暂缓发送'),
  receiver_error: words('The receiver had an error', '接收方出错'),
  not_set_up: words("This way of contact isn't set up", '尚未设置此联系方式'),
  sms_cap: words("The day's limit on text messages was reached", '已达到当日短信上限'),
  removed: words('The recipient was removed or suspended', '接收方已被移除或停用'),
  switched_off: words('The endpoint was switched off', '端点已关闭'),
  unreadable_secret: words(
    "The stored secret can't be read, and has to be set again",
    '无法读取已保存的密钥，需要重新设置',
  ),
};

export const WEBHOOK_STATE_LABELS: Labels<WebhookState> = {
  on: words('On', '已开启'),
  failing: words('Failing', '持续失败'),
  off: words('Off', '已关闭'),
  dead: words('Off, after errors', '因失败而关闭'),
};
