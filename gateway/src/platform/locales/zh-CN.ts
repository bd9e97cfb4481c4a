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

  'doctor.database': '数据库',
  'doctor.database.fix':
    '数据库没有响应：{{reason}}。请确认数据库正在运行，且 DATABASE_URL 中的地址、用户和密码正确。',
  'doctor.live': '来自数据库的实时更新',
  'doctor.live.fix':
    '收不到数据库的通知。如果使用 PgBouncer 等连接池，请将 DATABASE_DIRECT_URL 设为数据库本身的地址。',
  'doctor.locale': '数据库的区域设置',
  'doctor.locale.fix':
    '搜索会漏掉希腊文和西里尔文的大写字母。请将备份恢复到使用 UTF8 编码和 UTF-8 区域设置的数据库。',
  'doctor.search': '搜索索引',
  'doctor.search.fix':
    '服务器缺少或拒绝 pg_trgm 扩展，因此搜索较慢。请安装该扩展；在 Azure 上，请将其加入服务器参数 azure.extensions。然后重启一个网关。',
  'doctor.mail': '邮件',
  'doctor.mail.caught':
    '所有邮件都被 Mailpit 截留，不会送达任何人。请将 SMTP_URL 设为您的邮件服务器。',
  'doctor.mail.sign-in':
    '邮件服务器拒绝了登录：{{reason}}。请更正 SMTP_URL 中的用户和密码，@ 和 / 等字符须使用百分号编码。',
  'doctor.mail.fix':
    '无法使用邮件服务器：{{reason}}。请检查 SMTP_URL 中的主机和端口。465 端口须用 smtps://，587 端口须用 smtp://。',
  'doctor.files': '文件存储',
  'doctor.files.bucket':
    '无法使用存储桶 {{bucket}}：{{reason}}。请检查 S3_REGION 和 S3_ENDPOINT，并确认凭据有权写入、读取和删除其中的对象。',
  'doctor.files.folder':
    '无法在 {{folder}} 中存储文件：{{reason}}。请允许网关的用户写入该目录，或设置 S3_BUCKET。',
  'doctor.address': '公开地址',
  'doctor.address.example': '{{url}} 只是示例。请将 PUBLIC_URL 设为用户访问的地址。',
  'doctor.address.away':
    '网关无法访问 {{url}}：{{reason}}。请检查 PUBLIC_URL 及其 DNS 记录、证书和防火墙。在容器中，localhost 指容器本身。',
  'doctor.address.other':
    '{{url}} 返回了 HTTP {{status}}，但并非来自本门户。请将 PUBLIC_URL 设为用户最终到达的地址，并让代理将其转发到本门户。',
  'doctor.address.plain':
    '发往 {{url}} 的密码未加密。请将 PUBLIC_URL 设为 https 地址，并启用 Compose 的 tls 配置或您自己的代理。',
  'doctor.proxy': '客户端地址',
  'doctor.proxy.front':
    '位于 {{address}} 的代理不受信任，因此所有用户共用同一个速率限制和登录锁定。请将该地址加入 FRONT_PROXY；使用 npm start 时则加入 TRUST_PROXY。',
  'doctor.proxy.gateway':
    '网关不信任位于 {{address}} 的代理，因此所有用户共用同一个速率限制和登录锁定。请将该地址加入 TRUST_PROXY。',
  'doctor.proxy.silent':
    '终止 TLS 的代理没有提供客户端地址，因此所有用户共用同一个速率限制和登录锁定。请让它设置 X-Forwarded-For 请求头。',
  'doctor.proxy.forgeable':
    '客户端可以冒用任意地址，从而绕过速率限制。请让最外层的代理替换 X-Forwarded-For 请求头，并且只在 FRONT_PROXY 和 TRUST_PROXY 中列出您的代理。',
  'doctor.websocket': '浏览器中的实时更新',
  'doctor.websocket.fix':
    'WebSocket 无法连通，已打开的标签页不会更新。请让代理为 /ws 转发 Upgrade 和 Connection 请求头。',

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
