import type { Translation } from '../../../platform';
import type english from './en-US';

export default {
  'column.cameras': '摄像机',
  'column.company': '公司',
  'column.contact': '联系人',
  'column.email': '邮箱',
  'column.expected-close': '预计成交日期',
  'column.kind': '类型',
  'column.note': '备注',
  'column.registered-by': '报备人',
  'column.status': '状态',
  'column.summary': '摘要',
  'column.title': '标题',
  'column.updated': '更新时间（{{timeZone}}）',

  'deals.own-duplicate': '您的组织已报备过该公司或联系人，且商机尚未关闭。',
  'deals.other-duplicate': '其他合作伙伴已报备该公司或联系人，您的报备可能会被驳回。',
  'deals.in-the-past': '请选择今天或之后的日期。',
  'deals.settled': '此商机已审核或已关闭。',
  'deals.in-review': '此商机仍在审核中，通过审核后才能标记为赢单。',
  'deals.reason-needed': '驳回时必须填写原因。',
  'deals.reviewed-mail.text': '您的商机报备已审核。',
  'deals.reviewed-mail.button': '查看商机',

  'guide.title': '用户指南',
  'guide.contents': '目录',
  'guide.open-portal': '打开门户',
  'guide.next': '下一篇：{{title}}',
} satisfies Translation<typeof english>;
