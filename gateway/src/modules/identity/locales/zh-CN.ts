import type { Translation } from '../../../platform';
import type english from './en-US';

export default {
  'activation.title': '激活您的合作伙伴账户',
  'activation.intro':
    '激活后，{{business}} 将成为 Kestrel 合作伙伴，管理员为 {{email}}，主许可证密钥随即失效。',
  'activation.activate': '激活',
  'activation.expired': '此链接已过期',
  'activation.resend': '重新发送链接',
  'activation.resent': '新链接已在发送途中',
  'activation.not-resent': '未发送新链接',
  'activation.not-resent-detail':
    '每小时最多发送 {{max}} 个链接。请使用最新收到的链接，或稍后再试。',
  'activation.spent': '此链接无法使用',
  'activation.spent-detail':
    '链接已被使用或替换，或其主许可证密钥已失效。如果您已激活，可在欢迎邮件中找到 TPP 编号。',
  'activation.done': '您的账户已激活',
  'activation.your-tpp': '您的 TPP 编号如下（已同时发送到您的邮箱）：',
  'activation.sign-in': '登录',

  'api-keys.already-expired': '请选择将来的时间',
  'api-keys.column.name': '名称',
  'api-keys.column.access': '权限',
  'api-keys.column.state': '状态',
  'api-keys.column.customers': '限定客户',
  'api-keys.column.creator': '创建者',
  'api-keys.column.expires': '到期时间（{{timeZone}}）',
  'api-keys.column.last-used': '最近使用（{{timeZone}}）',
  'change-password.wrong-password': '当前密码不正确',
  'change-password.mail.subject': '您的密码已修改',
  'change-password.mail.text':
    '{{tpp}} 下的账户 {{username}} 的密码刚刚已被修改。如果不是您本人操作，请立即重置密码并告知管理员。',
  'change-password.mail.button': '重置密码',

  'column.customers': '客户',
  'column.email': '邮箱',
  'column.first-name': '名',
  'column.last-name': '姓',
  'column.last-sign-in': '上次登录（{{timeZone}}）',
  'column.role': '角色',
  'column.second-factor': '第二验证方式',
  'column.on': '已开启',
  'column.off': '未开启',
  'column.status': '状态',
  'column.username': '用户名',

  'second-step.required': '此账户还需要验证码或通行密钥。',
  'second-step.missing': '该组织要求两步验证。请先完成设置再登录。',
  'second-step.expired': '此次登录已过期，请重新开始。',
  'new-browser.unknown': '未知程序',
  'new-browser.mail.subject': '有新的浏览器登录了您的账户',
  'new-browser.mail.text':
    '{{tpp}} 的 {{username}} 刚刚通过 {{browser}} 从地址 {{address}} 登录。如非本人操作，请立即修改密码并告知管理员。',
  'new-browser.mail.button': '查看我的会话',

  'factors.wrong-code': '验证码不正确或已使用。请等待下一个验证码，并检查手机时间。',
  'factors.passkey-refused':
    '此通行密钥未通过验证。它可能已被移除或属于其他账户。单独用于登录时，需要 PIN、面容或指纹。',
  'factors.already-added': '已设置过。如需更换身份验证器应用，请先移除旧的。',
  'factors.too-many': '每个账户最多可添加 {{max}} 个第二验证方式。',
  'factors.last-factor': '您的组织要求两步验证。请先添加另一种方式，再移除此项。',
  'factors.add-one-first': '请先为您自己的账户添加第二验证方式。',
  'factors.not-oneself': '请在“登录与会话”页面修改您自己的第二验证方式。',
  'factors.mail.subject': '您的两步验证已更改',
  'factors.mail.text':
    '{{username}} 的第二验证方式或恢复码刚刚被更改。如非本人操作或要求，请立即修改密码并告知管理员。',
  'factors.mail.button': '查看我的登录设置',

  'company.not-https': '请输入以 https:// 开头的完整颁发者地址',
  'company.private-address': '此地址指向专用网络，门户不会访问。',
  'company.provider-failed': '企业登录提供方未正常响应：{{reason}}',
  'company.not-set-up': '此 TPP 编号对应的组织未启用企业登录。',
  'company.not-linked':
    '{{email}} 尚未关联门户账户。请使用同一邮箱的门户账户密码登录一次，即可完成关联。',
  'company.required': '您的组织要求使用企业登录。请选择下方的“企业登录”。',
  'company.required-of-admin':
    '您的组织要求使用企业登录。如提供方出现故障，管理员可凭密码和恢复码登录。',
  'company.not-tested': '请先测试提供方，再设为必须。',
  'company.no-way-back':
    '请先为您自己的账户添加第二验证方式。提供方出现故障时，您需要凭恢复码登录。',
  'company.other-account':
    '提供方登录的是 {{email}}。请使用您自己的企业账户 {{own}} 测试，且该账户不能已关联其他用户。',

  'enquiry.field.name': '您的姓名',
  'enquiry.field.organization': '企业名称',
  'enquiry.field.email': '邮箱',
  'enquiry.title': '加入合作伙伴计划',
  'enquiry.intro': '请留下您的信息。销售代表会与您联系，并在审核通过后向您发送主许可证密钥。',
  'enquiry.send': '提交',
  'enquiry.sent': '感谢您，我们会尽快与您联系',
  'enquiry.back': '返回合作伙伴计划',

  'files.spent-grant': '上传许可已过期或已被使用，请重试。',
  'files.damaged': '图片已损坏，无法读取。请重新保存，或选择其他图片。',
  'files.too-many-pixels':
    '该图片为 {{width}} × {{height}} 像素。标志最多 {{max}}00 万像素，请缩小后重试。',
  'files.storage-down': '文件存储暂时无响应，请稍后重试。',

  'forgot-password.title': '忘记密码？',
  'forgot-password.intro': '请输入账户的邮箱，我们会发送一个用于设置新密码的链接。',
  'forgot-password.email': '邮箱',
  'forgot-password.send': '发送链接',
  'forgot-password.back': '返回登录',
  'forgot-password.sent': '请查收邮件',
  'forgot-password.sent-detail':
    '如果有账户使用该邮箱，且过去一小时内收到的链接少于 {{max}} 个，链接已在发送途中。邮件中还有您的 TPP 编号和用户名。',
  'forgot-password.mail.subject': '重置您的密码',
  'forgot-password.mail.text':
    '有人申请重置 {{tpp}} 下的账户 {{username}} 的密码。链接在一小时内有效，且只能使用一次。如果不是您本人操作，请忽略此邮件。',
  'forgot-password.mail.button': '设置新密码',

  'invitation.not-invited': '该用户没有待接受的邀请。',
  'invitation.spent': '此邀请已过期或已被使用。',
  'invitation.mail.subject': '加入 Kestrel 合作伙伴门户上的 {{dealer}}',
  'invitation.mail.greeting': '{{name}}，您好：',
  'invitation.mail.role.dealer_admin': '诚邀您在 Kestrel 合作伙伴门户中管理 {{dealer}}。',
  'invitation.mail.role.dealer_technician':
    '{{dealer}} 已在 Kestrel 合作伙伴门户中将您添加为技术员。',
  'invitation.mail.role.dealer_dispatcher':
    '{{dealer}} 已将您添加为 Kestrel 合作伙伴门户的调度员。',
  'invitation.mail.role.dealer_billing':
    '{{dealer}} 邀请您在 Kestrel 合作伙伴门户中管理许可证、订单和收入。',
  'invitation.mail.role.dealer_read_only': '{{dealer}} 已为您开通 Kestrel 合作伙伴门户的只读权限。',
  'invitation.mail.details':
    '您将使用 TPP 编号 {{tpp}} 和此邮箱登录。链接在 {{hours}} 小时内有效，且只能使用一次。',
  'invitation.mail.button': '设置密码',

  'legal.title.terms': '服务条款',
  'legal.title.eula': '最终用户许可协议',
  'legal.title.privacy': '隐私政策',
  'legal.unpublished': '本门户的运营方尚未在此发布该文件。同意之前，请通过以下邮箱索取：',

  'profile.tpp-taken': '该 TPP 编号已被其他经销商使用。',

  'reset-password.title': '设置新密码',
  'reset-password.account': '账户：{{tpp}} 下的 {{username}}。',
  'reset-password.field.password': '新密码',
  'reset-password.field.confirm': '确认新密码',
  'reset-password.save': '保存密码',
  'reset-password.spent': '此链接已过期或已被使用',
  'reset-password.ask-again': '申请新链接',
  'reset-password.done': '密码已修改',
  'reset-password.signed-out': '您已在所有设备上退出登录。',
  'reset-password.sign-in': '登录',

  'signup.activation-mail.subject': '激活您的 Kestrel 合作伙伴账户',
  'signup.activation-mail.greeting': '{{name}}，您好：',
  'signup.activation-mail.text':
    '只差一步，{{business}} 即可成为 Kestrel 合作伙伴。链接在 {{hours}} 小时内有效，且只能使用一次。如果您没有提交申请，请忽略此邮件。',
  'signup.activation-mail.button': '激活账户',
  'signup.welcome-mail.subject': '您的 TPP 编号是 {{tpp}}',
  'signup.welcome-mail.text':
    '{{business}} 已成为 Kestrel 合作伙伴。请保留此邮件：您和您的技术员登录时都需要 TPP 编号。',
  'signup.welcome-mail.button': '登录',
  'signup.key-in-use': '该密钥已用于创建经销商。',

  'sso.not-set-up': '尚未配置单点登录：网关需要 SAML_PRIVATE_KEY 和 SAML_CERTIFICATE。',
  'sso.unreadable-request': '无法读取该网站的登录请求。请返回该网站重新开始。',
  'sso.entity-taken': '其他网站已使用此实体 ID。',
  'sso.unknown-site': '该网站尚未注册使用 Kestrel 登录。',
  'sso.unknown-address': '该网站要求的回复地址未经注册。',

  'team.email-taken': '团队中已有成员使用此邮箱。',
  'team.unknown-customer': '其中有客户不存在。',
  'team.last-customer': '{{name}} 将没有任何客户，而技术员至少需要一位客户。',
  'team.has-all-customers': '{{name}} 负责全部客户。请先在“用户”中关闭该设置。',
  'team.last-admin': '这是最后一位管理员，组织至少需要一位管理员。',
  'team.held-by-operator': '该账户已被 Kestrel 锁定或设为未激活，请联系您的销售代表。',
} satisfies Translation<typeof english>;
