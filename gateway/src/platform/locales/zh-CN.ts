import type { Translation } from '../catalogue';
import type english from './en-US';

export default {
  'http.too-large': '请求超过了 {{megabytes}} MB 的上限。',
  'http.unstorable-value': '某个值超出范围或无法保存。',
  'http.collided': '其他人同时修改了此内容，请重试。',
  'http.unavailable': '服务暂时无法连接数据库，请稍后重试。',
  'http.timed-out': '操作耗时过长，或相同的记录正被其他任务占用。请稍后重试。',
  'http.too-busy': '贵组织正在进行的任务（如导出或导入）过多。请稍后重试。',
  'http.unreadable': '无法读取请求：{{cause}}',
  'http.foreign-origin': '此请求来自其他网站，已被拒绝。',
  'http.too-many-requests': '请求过多，请在 {{seconds}} 秒后重试。',
  'http.unauthorized': '会话已结束，请重新登录。',
  'http.closed-to-keys': 'API 密钥不能执行此操作，请由用户在门户中完成。',
  'http.read-only-key': '此 API 密钥只能读取。',
  'http.forbidden': '您的角色或组织的方案不允许此操作。',
  'http.inside-customer':
    '此标签页当前位于某个客户的账户内，而此操作涉及整个组织。请先退出该客户。',
  'http.proof-required': '请先确认身份或重新登录，再进行此更改。',
  'http.read-only': '支持会话为只读，不能进行任何更改。',
  'http.not-found': '该内容不存在，或您无权访问。',
  'http.unreadable-options': 'multipart 字段“options”必须是不超过 1 MB 的 JSON。',
  'http.no-file': '请通过 multipart 字段“file”发送一个文件。',

  'idempotency.invalid': 'Idempotency-Key 须为 1 至 255 个 ASCII 字符。',
  'idempotency.reused': '此 Idempotency-Key 已用于另一个不同的请求。',
  'idempotency.in-progress': '您的上一次请求仍在处理中，请稍后重试。',
  'idempotency.withheld': '此操作已完成。您的访问权限此后有变，因此无法显示结果。',

  'edit.conflict': '在您编辑期间，此内容已被修改，因此本次未保存。',
  'edit.changed-to': '在您编辑期间，此项已改为“{{value}}”。本次未保存，再次保存将覆盖该内容。',
  'edit.emptied': '在您编辑期间，此项已被清空。本次未保存，再次保存将采用您填写的内容。',

  'outbox.title': '演示发件箱',
  'outbox.intro': '演示环境不会真正发送邮件。本应发出的邮件按时间倒序显示在此处。',
  'outbox.empty': '暂无邮件。',

  'pages.unknown': '此页面不存在',
  'pages.unknown-detail': '如果您是通过邮件中的链接来到这里，链接可能不完整。请从邮件中重新打开。',
  'pages.unstorable-text': '某个字段包含无法保存的字符，请返回并将其删除。',

  'releases.halted-subject': '灰度发布 {{remote}} {{version}} 已被中止',
  'releases.halted-counts':
    '加载该版本的 {{loaded}} 家经销商中有 {{failed}} 家出现故障。正式版本 {{live}} 为 {{liveLoaded}} 家中 {{liveFailed}} 家。现在所有经销商都使用正式版本。',
  'releases.halted-next':
    '请灰度发布修正后的版本，或用“npm run rollback -- {{remote}}”结束灰度。浏览器上报了以下错误：',

  'support.heading': '如有疑问，请联系 {{dealer}}',

  'system.wrong-role': '此网关没有该请求所需的“{{role}}”角色。',
  'system.draining': '此网关正在关闭。',

  'validation.invalid-value': '此值无效',
  'validation.wrong-type': '应为 {{type}} 类型的值',
  'validation.whole-number': '请输入整数',
  'validation.one-of': '请选择以下之一：{{options}}',
  'validation.at-most': '不能大于 {{max}}',
  'validation.at-least': '不能小于 {{min}}',
  'validation.too-short': '至少需要 {{min}} 个字符',
  'validation.too-many': '最多 {{max}} 项',
  'validation.too-few': '至少 {{min}} 项',
  'validation.unknown-field': '不能设置此字段',
  'validation.unstorable': '包含无法保存的字符',
  'validation.invalid-input': '部分输入无效。',
} satisfies Translation<typeof english>;
