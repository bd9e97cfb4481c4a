import type { Translation } from '../../../platform';
import type english from './en-US';

export default {
  'access.restricted': '访问受限：未经该客户同意，您无法监控健康状况、安装更新或修改设置。',
  'access.full-access-needed': '此操作需要完全管理权限。请在该客户的“访问权限”页申请。',
  'access.access-expired': '您对该客户的完全管理权限已过期。请在该客户的“访问权限”页重新申请。',
  'access.already-permanent': '您已拥有永久的完全管理权限。',
  'access.already-consents': '该客户已同意健康监控。',
  'access.not-active': '客户需先激活账户。在此之前，适用安装人员权限。',

  'accounts.email-fixed': '邀请发出后，无法更改客户邮箱。',
  'accounts.number-in-use': '您的另一位客户已使用此客户编号。',
  'accounts.not-discardable': '只能放弃尚在进行中且没有设备的安装。',

  'activation.title': '激活 {{customer}}',
  'activation.intro':
    '{{dealer}} 已为您安装好系统。激活后，其安装人员权限即告结束，之后他们能做什么由您决定。',
  'activation.consent': '允许 {{dealer}} 监控我系统的健康状况',
  'activation.change-later': '您可以随时更改此设置。',
  'activation.already-active': '此账户已激活',
  'activation.get-link': '获取账户链接',
  'activation.activate': '激活账户',

  'attention.ending-access': '位客户尚未激活，您的访问权限即将到期',
  'attention.stalled-invitations': '份邀请已过期且未被接受',
  'attention.unfinished-installations': '项安装尚未完成',

  'column.email': '邮箱',
  'column.job-title': '职务',
  'column.manages': '管理的站点',
  'column.name': '姓名',
  'column.phone': '电话',

  'contacts.already-contact': '该客户已有使用此邮箱的联系人。',

  'fresh-link.title': '获取账户链接',
  'fresh-link.spent': '此链接已失效',
  'fresh-link.spent-detail': '链接可能已过期、已被使用或已被撤回。',
  'fresh-link.intro': '请输入您 Kestrel 账户的邮箱，我们会向您发送新链接。',
  'fresh-link.email': '邮箱',
  'fresh-link.send': '发送新链接',
  'fresh-link.sent': '请查收邮件',
  'fresh-link.sent-detail':
    '如果 {{email}} 属于某个客户账户，且过去一小时内收到的链接少于 {{max}} 个，新链接已在发送途中。否则请使用最新收到的链接。',

  'full-access.duration.1-hour': '1 小时',
  'full-access.duration.8-hours': '8 小时',
  'full-access.duration.24-hours': '24 小时',
  'full-access.duration.7-days': '7 天',
  'full-access.title': '完全管理权限',
  'full-access.request-title': '{{dealer}} 申请完全管理权限',
  'full-access.status.none': '{{dealer}} 目前没有此权限。',
  'full-access.status.requested': '对方已提出申请，正在等待您的答复。',
  'full-access.status.timed': '{{dealer}} 拥有此权限，直至 {{time}}。',
  'full-access.status.permanent': '{{dealer}} 拥有此权限，直至您终止。',
  'full-access.duration.label': '授权时长（从现在起）',
  'full-access.duration.longer': '延长时长',
  'full-access.duration.permanent': '永久，直至我终止',
  'full-access.answer.grant': '授予权限',
  'full-access.answer.extend': '延长权限',
  'full-access.answer.decline': '拒绝',
  'full-access.answer.end': '立即终止权限',
  'full-access.outcome.granted': '已授予完全管理权限',
  'full-access.outcome.declined': '已拒绝申请',
  'full-access.outcome.ended': '已终止完全管理权限',
  'full-access.outcome.answered': '此申请已答复',
  'full-access.continues.title': '{{dealer}} 仍拥有完全管理权限',
  'full-access.continues.detail': '目前没有待答复的申请。拒绝申请不会终止您已授予的权限。',
  'full-access.continues.keep': '保留权限并返回账户',
  'full-access.change-later': '随时更改此设置',
  'full-access.bad-duration': '请选择在 {{days}} 天内到期的时长，或选择永久授权。',

  'installation.site-needed': '请至少添加一个站点，再完成安装。',
  'installation.not-invited': '尚未发送邀请。完成安装后即会发送。',
  'installation.already-active': '该客户已激活账户。',

  'mail.greeting': '{{contact}}，您好：',
  'mail.validity': '链接 {{hours}} 小时内有效。您随时可以在此获取新链接：{{home}}',
  'mail.invitation.subject': '激活您的 Kestrel 账户',
  'mail.invitation.text':
    '{{dealer}} 已完成 {{customer}} 视频安防系统的安装。请激活账户以接管系统。',
  'mail.invitation.button': '激活账户',
  'mail.reminder.subject': '提醒：请激活您的 Kestrel 账户',
  'mail.reminder.text':
    '{{customer}} 的账户尚未激活。激活后，您可以允许 {{dealer}} 继续监控系统的运行状况。',
  'mail.access-ending.subject': '{{count}} 位客户的安装权限将在 {{days}} 天内到期',
  'mail.access-ending.text':
    '到期后，对于尚未激活账户的客户，您将收不到告警，也无法更改其设备。请立即发送邀请或提醒。',
  'mail.access-ending.button': '查看这些客户',
  'mail.access-request.subject': '{{dealer}} 申请完全管理权限',
  'mail.access-request.text': '期限由您决定，您也可以随时终止。',
  'mail.access-request.button': '查看申请',
  'mail.consent-request.subject': '{{dealer}} 申请监控您系统的健康状况',
  'mail.consent-request.button': '查看申请',
  'mail.home-link.subject': '{{customer}} 的账户链接',
  'mail.home-link.text': '这是您申请的链接。如果并非您本人申请，请忽略此邮件。',
  'mail.home-link.button': '打开账户',

  'monitoring.title': '健康监控',
  'monitoring.status.on': '已开启。{{dealer}} 会监控您的设备并安装更新。',
  'monitoring.status.off': '已关闭。{{dealer}} 无法监控您的设备或安装更新。',
  'monitoring.status.off-but-full-access':
    '已关闭，但在拥有完全管理权限期间，{{dealer}} 仍可监控您的设备。',
  'monitoring.allow': '允许监控',
  'monitoring.stop': '停止监控',

  'sites.name-taken': '该客户已有同名站点。',

  'terms.monitoring':
    '开启健康监控后，{{dealer}} 可以查看您的设备是否在线并安装更新，但无法查看您的视频或修改您的设置。',
  'terms.full-access':
    '获得完全管理权限后，{{dealer}} 可以查看、搜索、存档和修改设置，但无法下载或分享您的视频，也无法修改您的密码。',
} satisfies Translation<typeof english>;
