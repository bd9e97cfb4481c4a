import type { Translation } from '../../../platform';
import type english from './en-US';

export default {
  'address.invalid': '请输入以 https:// 开头的完整地址',
  'address.has-login': '地址中不能包含用户名或密码。',
  'address.private': '该地址位于内部网络，门户不会访问。请使用公网地址。',

  'channels.name-taken': '已有其他渠道使用此名称。',
  'channels.too-many': '最多只能有 {{max}} 个渠道。请先删除一个。',
  'channels.not-slack-webhook':
    '这不是传入 Webhook。其地址应以 https://hooks.slack.com/services/ 开头',
  'channels.not-workflow':
    '这不是工作流的地址，且 Teams 连接器已停用。请在频道的“工作流”中添加一个接收 Webhook 的工作流，并复制其地址。',
  'channels.not-integration-key':
    'Events API v2 集成密钥由 32 个字母和数字组成。请从 PagerDuty 服务的 Integrations 页复制。',

  'column.name': '名称',
  'column.kind': '类型',
  'column.address': '地址',
  'column.state': '状态',
  'column.last-attempt': '最近尝试',
  'column.description': '说明',
  'column.events': '事件',
  'column.time': '时间',
  'column.event': '事件',
  'column.event-id': '事件 ID',
  'column.attempts': '尝试次数',
  'column.failure': '失败原因',
  'column.answer': '响应',

  'push.invalid-keys': '这不是推送订阅的密钥。',
  'push.too-many': '最多只能在 {{max}} 个浏览器中接收通知。请先全部关闭，再在此处开启。',

  'sms.no-service': '此门户无法发送短信。请联系运营方进行设置。',
  'sms.invalid-number': '请输入手机号码。美国和加拿大以外的号码请以 + 和国家代码开头，例如 +86。',
  'sms.too-many-codes': '您请求验证码的次数过多。请一小时后再试。',
  'sms.not-sent': '验证码未发出。{{reason}}。{{detail}}',
  'sms.code-subject': '验证您的号码',
  'sms.code': '您的 Kestrel 合作伙伴门户验证码为 {{code}}，{{minutes}} 分钟内有效。',
  'sms.wrong-code': '验证码不正确。',
  'sms.code-spent': '验证码已过期或输错次数过多。请重新获取。',
  'sms.cap-subject': '今日短信已用完',
  'sms.cap-reached':
    '您的团队今日已收到 {{cap}} 条短信，达到上限。UTC 午夜之前不再发送短信。邮件、推送通知和各渠道不受影响。',

  'test.title': '来自 Kestrel 合作伙伴门户的测试',
  'test.line': '{{name}} 发送了这条测试消息。一切正常，告警也将以同样的方式送达。',
  'test.link': '打开门户',

  'webhooks.too-many': '最多只能有 {{max}} 个端点。请先删除一个。',
  'webhooks.is-off': '此端点已关闭。请先将其开启。',
  'webhooks.dead.subject': '发往 {{host}} 的 Webhook 已被关闭',
  'webhooks.dead.failing': '一天以来，对此端点的每次发送均告失败。',
  'webhooks.dead.gone': '该端点响应称其已永久失效。',
  'webhooks.dead.last-failure': '最近一次失败：{{reason}}。{{detail}}',
  'webhooks.dead.next': '其事件会保留 {{days}} 天。接收方恢复后，请开启该端点并重发失败的事件。',
  'webhooks.dead.button': '打开发送记录',
} satisfies Translation<typeof english>;
