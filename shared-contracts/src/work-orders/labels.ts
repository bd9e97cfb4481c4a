import { words } from '../i18n';
import type { Localized } from '../i18n';
import type { WorkPriority, WorkState } from './states';

export const WORK_STATE_LABELS: Record<WorkState, Localized> = {
  open: words('Open', '待安排'),
  scheduled: words('Scheduled', '已排期'),
  on_the_way: words('On the way', '在途中'),
  on_site: words('On site', '在现场'),
  done: words('Done', '已完成'),
  cancelled: words('Cancelled', '已取消'),
};

export const WORK_PRIORITY_LABELS: Record<WorkPriority, Localized> = {
  urgent: words('Urgent', '紧急'),
  high: words('High', '高'),
  normal: words('Normal', '普通'),
  low: words('Low', '低'),
};
