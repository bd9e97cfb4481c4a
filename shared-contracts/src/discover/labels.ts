import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { ResourceKind } from './states';

export const RESOURCE_KIND_LABELS: Labels<ResourceKind> = {
  sales: words('Sales', '销售资料'),
  marketing: words('Marketing', '营销资料'),
  guide: words('How-to guide', '操作指南'),
};
