import type { EndCustomerKey, Messages } from '../i18n';

export default {
  'alert.title': '告警',
  'alert.rule': '告警规则',
  'alert.rule-name': '规则名称',
  'alert.schedule': '时间表',
  'alert.intrusion': '入侵',
  'alert.loitering': '徘徊',
  'alert.line-crossing': '越线',
  'alert.person-of-interest': '关注人员',
  'alert.vehicle-of-interest': '关注车辆',

  'person.title': '人员',
  'person.tracking': '人员追踪',
  'person.first-name': '名',
  'person.last-name': '姓',
  'person.id': '编号',
  'person.id-invalid': '编号不能包含特殊字符',
  'person.last-seen': '最后出现',

  'vehicle.title': '车辆',
  'vehicle.tracking': '车辆追踪',
  'vehicle.plate': '车牌号',
  'vehicle.state': '州/省',
  'vehicle.make': '品牌',
  'vehicle.color': '颜色',

  'archive.title': '存档',
  'archive.name': '标题',
  'archive.notes': '备注',
  'archive.time-range': '时间范围',
  'archive.no-recordings': '此时间范围内没有录像',

  'share.title': '分享片段',
  'share.contact': '邮箱地址或电话号码',
  'share.contact-invalid': '邮箱地址或电话号码无效',
  'share.validity': '链接 {{days}} 天内有效',
  'share.unavailable': '抱歉，您要访问的视频或链接已失效',

  'site.title': '站点',
  'site.name': '站点名称',
  'site.address': '地址',
  'site.managers': '站点管理员',
  'site.managers-hint': '站点管理员人数不限。用户可查看其管理站点的数据。',

  'user.title': '用户',
  'user.invite': '邀请用户',
  'user.role': '角色',
  'user.managed-sites': '管理的站点',

  'notification.title': '通知规则',
  'notification.recipients': '接收人',
  'notification.email': '邮件',
  'notification.text-message': '短信',
  'notification.push': '推送通知',
  'notification.phone-invalid': '请输入 10 位数字，不含空格或短横线',
} satisfies Messages<EndCustomerKey>;
