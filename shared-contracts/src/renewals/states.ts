import { words } from '../i18n';
import type { Labels } from '../i18n';

/** All but the next quarter begin now, and so include the renewals that are overdue. */
export const RENEWAL_PRESETS = ['30d', '60d', '90d', 'quarter', 'next_quarter', 'year'] as const;
export type RenewalPreset = (typeof RENEWAL_PRESETS)[number];
export const DEFAULT_RENEWAL_PRESET: RenewalPreset = '60d';

export const RENEWAL_PRESET_LABELS: Labels<RenewalPreset> = {
  '30d': words('Next 30 days', '未来 30 天'),
  '60d': words('Next 60 days', '未来 60 天'),
  '90d': words('Next 90 days', '未来 90 天'),
  quarter: words('This quarter', '本季度'),
  next_quarter: words('Next quarter', '下季度'),
  year: words('Next 12 months', '未来 12 个月'),
};

/** Why a paid order left a camera as it was. */
export const RENEWAL_SKIPS = [
  'camera_removed',
  'renewed_since',
  'license_gone',
  'ineligible',
] as const;
export type RenewalSkip = (typeof RENEWAL_SKIPS)[number];

export const RENEWAL_SKIP_LABELS: Labels<RenewalSkip> = {
  camera_removed: words('The camera was removed', '摄像机已移除'),
  renewed_since: words('Renewed in the meantime', '其间已续期'),
  license_gone: words('Its license was moved or undone', '其许可证已转移或撤销'),
  ineligible: words('Now a third-party camera', '已改为第三方摄像机'),
};
