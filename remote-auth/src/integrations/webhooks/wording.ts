import { words } from '@portal/shared-contracts/i18n';
import { wordingHook } from '../../locales/wording-hook';

export const useWording = wordingHook({
  title: words('Webhooks', 'Webhook'),
  description: words(
    'The portal tells your other tools what happens, with signed requests to these endpoints.',
    '门户会向这些端点发送带签名的请求，把发生的事件告知您的其他工具。',
  ),
  empty: words('No endpoints yet', '暂无端点'),
  'empty-hint': words(
    'Add one to open a ticket for each alert, or to keep your CRM up to date.',
    '添加端点后，可为每条告警创建工单，或让 CRM 保持最新。',
  ),
  add: words('Add endpoint', '添加端点'),
  edit: words('Edit endpoint', '编辑端点'),
  delete: words('Delete endpoint', '删除端点'),
  'delete-prompt': words(
    'Its secret and its delivery log are deleted with it, and waiting events are not sent.',
    '其密钥和发送记录将一并删除，尚在等待的事件不再发送。',
  ),
  endpoint: words('Endpoint', '端点'),
  url: words('URL', '地址'),
  'url-help': words(
    'A public address that answers with a 2xx status within 10 seconds. Redirects are not followed.',
    '须为公网地址，并在 10 秒内返回 2xx 状态码。不会跟随重定向。',
  ),
  note: words('Description (optional)', '说明（可选）'),
  events: words('Events', '事件'),
  'events-needed': words('Choose at least one event', '请至少选择一个事件'),
  state: words('Status', '状态'),
  since: words('Failing since {{time}}', '自 {{time}} 起持续失败'),
  added: words('Added', '添加时间'),
  'switch-on': words('Switch on', '开启'),
  'switch-off': words('Switch off', '关闭端点'),
  'is-off': words(
    'Nothing is sent to this endpoint. Its events are still logged, so you can switch it on and resend them.',
    '目前不会向此端点发送任何内容。事件仍会记录，开启后可以重发。',
  ),

  secret: words('Signing secret', '签名密钥'),
  'secret-once': words(
    "Copy it now, because it isn't shown again. Your receiver checks each request with it, using a Standard Webhooks library.",
    '请立即复制，之后不再显示。您的接收方可用 Standard Webhooks 库和此密钥验证每个请求。',
  ),
  'secret-hidden': words('Not shown again', '不再显示'),
  'secret-old': words('The old one also signs until {{time}}', '旧密钥在 {{time}} 之前也用于签名'),
  copy: words('Copy', '复制'),
  copied: words('Copied', '已复制'),
  done: words('Done', '完成'),
  rotate: words('Replace secret', '更换密钥'),
  'keep-old': words(
    'Also sign with the old secret for {{hours}} hours',
    '在 {{hours}} 小时内同时使用旧密钥签名',
  ),
  'keep-old-help': words(
    'This gives you time to update the receiver. Clear it if the old secret has leaked.',
    '这样您就有时间更新接收方。如果旧密钥已泄露，请取消勾选。',
  ),

  log: words('Delivery log', '发送记录'),
  'log-help': words(
    'A failed event is tried again for a day. The log goes back {{days}} days.',
    '失败的事件会在一天内不断重试。记录保留 {{days}} 天。',
  ),
  'log-search': words('Search event, ID or content', '搜索事件、ID 或内容'),
  'log-empty': words('Nothing has been sent yet', '尚未发送任何事件'),
  event: words('Event', '事件'),
  'event-id': words('Event ID', '事件 ID'),
  time: words('Time', '时间'),
  attempts: words('Attempts', '尝试次数'),
  'last-attempt': words('Last attempt', '最近尝试'),
  'next-attempt': words('Next attempt', '下次尝试'),
  body: words('Request body', '请求正文'),
  view: words('View', '查看'),
  replay: words('Resend', '重发'),
  'replay-failed': words('Resend failed events', '重发失败的事件'),
  replayed: words('Events queued again: {{count}}', '已重新排队的事件：{{count}}'),
});
