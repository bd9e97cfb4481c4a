import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { LicenseType } from './states';

export const LICENSE_TYPE_LABELS: Labels<LicenseType> = {
  core_ai: words('Core AI', 'Core AI'),
  advanced_ai: words('Advanced AI', 'Advanced AI'),
  cloud_archive: words('Cloud Archive', '云存档'),
};
