import { words } from '../i18n';
import type { Labels } from '../i18n';

export const AUTHOR_KINDS = ['user', 'customer', 'operator', 'system', 'api_key'] as const;
export type AuthorKind = (typeof AUTHOR_KINDS)[number];

export const AUTHOR_LABELS: Labels<AuthorKind> = {
  user: words('Team member', '团队成员'),
  customer: words('Customer', '客户'),
  operator: words('Kestrel staff', 'Kestrel 员工'),
  system: words('System', '系统'),
  api_key: words('API key', 'API 密钥'),
};

/** Everything that the activity log can say was done. */
export const ACTIVITY_LABELS = {
  // Accounts
  'profile.changed': words('Changed their profile', '修改了个人资料'),
  'password.changed': words('Changed their password', '修改了密码'),
  'password.reset': words('Reset their password', '重置了密码'),
  'dealer.created': words('Created the partner account', '创建了合作伙伴账户'),
  'dealer.flags-changed': words("Changed the organization's features", '修改了组织的功能'),
  'support-contact.changed': words('Changed the support contact', '修改了支持联系人'),
  'logo.changed': words('Changed the business logo', '更换了企业标志'),
  'logo.removed': words('Removed the business logo', '移除了企业标志'),
  'user.invited': words('Invited a user', '邀请了用户'),
  'user.invited-again': words('Resent an invitation', '重新发送了邀请'),
  'user.joined': words('Accepted their invitation and the terms', '接受了邀请和条款'),
  'user.suspended': words('Suspended a user', '停用了用户'),
  'user.resumed': words('Resumed a user', '恢复了用户'),
  'user.edited': words('Edited a user', '编辑了用户'),
  'user.deleted': words('Deleted a user', '删除了用户'),
  'api-key.created': words('Created an API key', '创建了 API 密钥'),
  'api-key.revoked': words('Revoked an API key', '撤销了 API 密钥'),
  'support.signed-in': words('Started a read-only support session', '开始了只读支持会话'),
  'sso.signed-in': words('Signed in to a partner site', '登录了合作网站'),

  // Channels and webhooks
  'channel.added': words('Added a channel', '添加了通知渠道'),
  'channel.changed': words('Changed a channel', '修改了通知渠道'),
  'channel.deleted': words('Deleted a channel', '删除了通知渠道'),
  'webhook.added': words('Added a webhook endpoint', '添加了 Webhook 端点'),
  'webhook.changed': words('Changed a webhook endpoint', '修改了 Webhook 端点'),
  'webhook.deleted': words('Deleted a webhook endpoint', '删除了 Webhook 端点'),
  'webhook.secret-replaced': words("Replaced a webhook's secret", '更换了 Webhook 密钥'),
  'webhook.replayed': words('Sent webhook events again', '重新发送了 Webhook 事件'),
  'webhook.switched-off': words(
    'Switched off a failing webhook endpoint',
    '关闭了持续失败的 Webhook 端点',
  ),
  'sms-number.verified': words('Verified their mobile number', '验证了手机号码'),
  'sms-number.removed': words('Removed their mobile number', '移除了手机号码'),

  // Customers and devices
  'customer.created': words('Started an installation', '开始了安装'),
  'customer.changed': words("Changed a customer's account", '修改了客户账户'),
  'customer.discarded': words('Discarded an installation', '放弃了安装'),
  'customer.invited': words(
    'Completed the installation and sent the invitation',
    '完成安装并发送了邀请',
  ),
  'customer.invitation-resent': words('Resent the invitation', '重新发送了邀请'),
  'customer.invitation-withdrawn': words('Withdrew the invitation', '撤回了邀请'),
  'customer.activated': words('Activated, with consent to monitoring', '激活了账户并同意监控'),
  'customer.activated-restricted': words(
    'Activated, without consent to monitoring',
    '激活了账户，未同意监控',
  ),
  'site.added': words('Added a site', '添加了站点'),
  'site.changed': words('Changed a site', '修改了站点'),
  'site.deleted': words('Deleted a site', '删除了站点'),
  'contact.added': words('Added a contact', '添加了联系人'),
  'contact.changed': words('Changed a contact', '修改了联系人'),
  'contact.deleted': words('Deleted a contact', '删除了联系人'),
  'access.consent-requested': words('Asked for consent to monitoring', '请求了监控授权'),
  'access.consent-given': words('Consented to monitoring', '同意了监控'),
  'access.consent-withdrawn': words('Withdrew consent to monitoring', '撤回了监控授权'),
  'access.requested': words('Requested full admin access', '申请了完全管理权限'),
  'access.request-cancelled': words(
    'Cancelled the request for full admin access',
    '取消了完全管理权限申请',
  ),
  'access.declined': words('Declined full admin access', '拒绝了完全管理权限申请'),
  'access.granted': words('Granted full admin access for a limited time', '授予了限时完全管理权限'),
  'access.granted-permanently': words(
    'Granted permanent full admin access',
    '授予了永久完全管理权限',
  ),
  'access.entered': words('Entered with full admin access', '以完全管理权限进入了客户账户'),
  'access.expired': words('Full admin access expired', '完全管理权限已过期'),
  'access.revoked': words('Revoked full admin access', '撤销了完全管理权限'),

  'device.added': words('Added a device', '添加了设备'),
  'device.changed': words('Changed a device', '修改了设备'),
  'device.moved': words('Moved a device', '移动了设备'),
  'device.replaced': words('Replaced a device', '更换了设备'),
  'device.removed': words('Removed a device', '移除了设备'),
  'device.imported': words('Imported devices', '导入了设备'),
  'device.tokens-reissued': words('Issued device tokens again', '重新签发了设备令牌'),
  'customer.imported': words('Imported from a file', '从文件导入'),
  'device.token-replaced': words("Replaced a device's token", '更换了设备令牌'),
  'device.format-started': words("Started formatting a device's storage", '开始格式化设备存储'),
  'device.snapshot-requested': words('Asked a camera for a snapshot', '请求了摄像机快照'),
  'device.restart-requested': words('Restarted a device', '重启了设备'),
  'device.view-accepted': words("Accepted a camera's new view", '接受了摄像机的新画面'),
  'device.picture-check-on': words("Turned a camera's picture check on", '开启了摄像机的画面检查'),
  'device.picture-check-off': words(
    "Turned a camera's picture check off",
    '关闭了摄像机的画面检查',
  ),
  'agent.code-made': words('Made a pairing code for a site', '为站点生成了配对码'),
  'agent.paired': words('Paired a site agent', '配对了站点代理'),
  'agent.login-given': words(
    "Gave a site agent a camera's login",
    '向站点代理提供了摄像机登录信息',
  ),
  'agent.source-removed': words(
    "Removed a camera's address from a site agent",
    '从站点代理移除了摄像机地址',
  ),
  'agent.search-requested': words(
    'Asked a site agent to search for cameras',
    '请求站点代理搜索摄像机',
  ),
  'device.upgrade-started': words('Started an upgrade', '开始了升级'),

  // Alerts
  'alert.acknowledged': words('Acknowledged an alert', '确认了告警'),
  'alert-incident.acknowledged': words('Acknowledged an incident', '确认了事件'),
  'alert.assigned': words("Changed an alert's assignee", '更改了告警负责人'),
  'alert.snoozed': words('Snoozed an alert', '暂缓了告警'),
  'alert.woken': words("Ended an alert's snooze", '取消了告警暂缓'),
  'alert.noted': words('Added a note to an alert', '为告警添加了备注'),
  'alert.preferences-changed': words('Changed their alert email', '修改了告警邮件设置'),
  'maintenance.planned': words('Planned a maintenance window', '计划了维护时段'),
  'maintenance.changed': words('Changed a maintenance window', '修改了维护时段'),
  'maintenance.deleted': words('Deleted a maintenance window', '删除了维护时段'),

  // Licenses and Discover
  'order.placed': words('Placed an order', '提交了订单'),
  'order.completed': words('Completed an order', '完成了订单'),
  'order.failed': words('Noted a failed payment', '记录了付款失败'),
  'order.cancelled': words('Cancelled an order', '取消了订单'),
  'order.refunded': words('Refunded licenses of an order', '为订单中的许可证退款'),
  'license.redeemed': words('Redeemed a license key', '兑换了许可证密钥'),
  'license.assigned': words('Assigned licenses', '分配了许可证'),
  'license.undone': words('Undid a license assignment', '撤销了许可证分配'),
  'license.moved': words('Moved a license', '转移了许可证'),
  'license-request.raised': words('Requested licenses', '申请了许可证'),
  'license-request.fulfilled': words('Fulfilled a license request', '完成了许可证申请'),
  'license-request.declined': words('Declined a license request', '拒绝了许可证申请'),
  'trial.started': words('Started a free trial', '开始了免费试用'),
  'deal.registered': words('Registered a deal', '报备了商机'),
  'deal.decided': words('Decided on a deal', '审核了商机'),
  'deal.closed': words('Closed a deal', '关闭了商机'),

  // Revenue
  'revenue.connected': words('Connected a payment account', '连接了收款账户'),
  'revenue.terms-accepted': words('Agreed to the revenue-share terms', '同意了收入分成条款'),
  'revenue.enabled': words('Enabled customer subscription', '启用了客户订阅'),
  'subscription.offered': words('Offered a subscription', '发送了订阅报价'),
  'subscription.reminded': words('Sent a subscription reminder', '发送了订阅提醒'),
  'subscription.withdrawn': words('Withdrew a subscription offer', '撤回了订阅报价'),
  'subscription.started': words('Subscribed', '开通了订阅'),
  'subscription.cameras-changed': words(
    "Changed a subscription's cameras",
    '调整了订阅的摄像机数量',
  ),
  'subscription.cancelled': words('Cancelled a subscription', '取消了订阅'),
  'subscription.ended': words('Ended a subscription', '结束了订阅'),
  'subscription.payment-failed': words('Recorded a failed payment', '记录了扣款失败'),
  'subscription.refunded': words('Recorded a refund or lost dispute', '记录了退款或争议败诉'),
  'promotion-code.created': words('Created a promotion code', '创建了促销码'),
  'promotion-code.deleted': words('Deleted a promotion code', '删除了促销码'),
  'promotion-code.archived': words('Archived a promotion code', '归档了促销码'),
};

export type ActivityAction = keyof typeof ACTIVITY_LABELS;
