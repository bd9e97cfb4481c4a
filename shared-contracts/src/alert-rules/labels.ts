import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { Mismatch, PersonNote, TeamGroup } from './states';

export const TEAM_GROUP_LABELS: Labels<TeamGroup> = {
  technicians: words("The customer's technicians", '该客户的技术员'),
  admins: words('All admins', '所有管理员'),
};

export const MISMATCH_LABELS: Labels<Mismatch> = {
  disabled: words('It is switched off', '规则已关闭'),
  severity: words('It is for other severities', '严重程度不符'),
  type: words('It is for other alert types', '告警类型不符'),
  place: words('It is for other customers or sites', '客户或站点不符'),
  hours: words('It is for other hours', '不在规则的时段内'),
};

export const PERSON_NOTE_LABELS: Labels<PersonNote> = {
  named: words('Named by the step', '由该步骤指定'),
  on_duty: words('On duty', '值班中'),
  fallback: words(
    'As an admin, since nobody named can be told',
    '指定的人员均无法通知，改为通知管理员',
  ),
  no_access: words('Not told: not assigned to this customer', '不通知：未负责该客户'),
  inactive: words('Not told: not an active user', '不通知：用户未启用'),
};
