import { words } from '@portal/shared-contracts/i18n';
import { wordingHook } from '../../locales/wording-hook';

export const useWording = wordingHook({
  title: words('Channels', '通知渠道'),
  description: words(
    'Places where your team hears of alerts. An alert rule chooses which alerts go to each.',
    '团队接收告警的地方。哪些告警发往哪个渠道，由告警规则决定。',
  ),
  search: words('Search channels', '搜索渠道'),
  empty: words('No channels yet', '暂无渠道'),
  'empty-hint': words(
    "Add Slack, Microsoft Teams, PagerDuty or your ticket system's email address.",
    '可添加 Slack、Microsoft Teams、PagerDuty 或工单系统的邮箱。',
  ),
  add: words('Add channel', '添加渠道'),
  edit: words('Edit channel', '编辑渠道'),
  delete: words('Delete channel', '删除渠道'),
  'delete-prompt': words(
    'Delete “{{name}}”? Messages that still wait for it will not be sent.',
    '要删除“{{name}}”吗？尚在等待的消息将不再发送。',
  ),

  name: words('Name', '名称'),
  kind: words('Type', '类型'),
  'last-attempt': words('Last attempt', '最近尝试'),
  result: words('Result', '结果'),
  language: words('Language of its messages', '消息语言'),
  region: words('Service region', '服务区域'),
  'region.us': words('US', '美国'),
  'region.eu': words('EU', '欧盟'),
  'secret-kept': words(
    "The stored one ({{hint}}) isn't shown again. Leave this empty to keep it.",
    '已保存的内容（{{hint}}）不再显示。留空则保持不变。',
  ),

  'destination.mail': words('Email address', '邮箱地址'),
  'destination.slack': words('Webhook URL', 'Webhook 地址'),
  'destination.teams': words('Workflow URL', '工作流地址'),
  'destination.pagerduty': words('Integration key', '集成密钥'),
  'help.mail': words(
    "A shared mailbox, or your ticket system's address. An alert's messages form one thread.",
    '共享邮箱或工单系统的地址。同一告警的邮件会归入同一会话。',
  ),
  'help.slack': words(
    'In your Slack app, open Incoming Webhooks, add one for the channel and copy its URL.',
    '在您的 Slack 应用中打开 Incoming Webhooks，为频道添加一个并复制其地址。',
  ),
  'help.teams': words(
    "In the Teams channel's Workflows, add one that posts when a webhook request is received, and copy its URL.",
    '在 Teams 频道的“工作流”中，添加一个收到 Webhook 请求时发帖的工作流，并复制其地址。',
  ),
  'help.pagerduty': words(
    'Add an Events API v2 integration to the service, and copy its key. A test may page whoever is on call.',
    '为服务添加 Events API v2 集成并复制其密钥。测试消息可能会呼叫值班人员。',
  ),
});
