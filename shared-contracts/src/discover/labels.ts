import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { DealState, ResourceKind, TrialState } from './states';

export const RESOURCE_KIND_LABELS: Labels<ResourceKind> = {
  sales: words('Sales', '销售资料'),
  marketing: words('Marketing', '营销资料'),
  guide: words('How-to guide', '操作指南'),
};

export const TRIAL_STATE_LABELS: Labels<TrialState> = {
  running: words('Running', '试用中'),
  converted: words('Converted to paid', '已转为付费'),
  ended: words('Ended', '已结束'),
};

export const DEAL_STATE_LABELS: Labels<DealState> = {
  submitted: words('In review', '审核中'),
  approved: words('Approved', '已批准'),
  rejected: words('Rejected', '已驳回'),
  won: words('Won', '已赢单'),
  lost: words('Lost', '已丢单'),
};
