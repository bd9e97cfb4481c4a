import { words } from '../i18n';
import type { Labels, Language } from '../i18n';
import type { AssignmentOutcome, Coverage, LicenseState, LicenseType } from './states';

export const LICENSE_TYPE_LABELS: Labels<LicenseType> = {
  core_ai: words('Core AI', 'Core AI'),
  advanced_ai: words('Advanced AI', 'Advanced AI'),
  cloud_archive: words('Cloud Archive', '云存档'),
};

export const LICENSE_STATE_LABELS: Labels<LicenseState> = {
  available: words('Available', '可用'),
  assigned: words('Assigned', '已分配'),
  expired: words('Expired', '已过期'),
  void: words('Refunded', '已退款'),
};

export const COVERAGE_LABELS: Labels<Coverage> = {
  licensed: words('Licensed', '许可有效'),
  trial: words('On trial', '试用中'),
  grace: words('Renewal overdue', '逾期未续'),
  unlicensed: words('Unlicensed', '无许可证'),
};

export const COVERAGE_TONES = {
  licensed: 'good',
  trial: 'info',
  grace: 'warn',
  unlicensed: 'bad',
} as const satisfies Record<Coverage, string>;

export const ASSIGNMENT_OUTCOME_LABELS: Labels<AssignmentOutcome> = {
  assign: words('New', '新分配'),
  renew: words('Renewal', '续期'),
  convert: words('Replaces the trial', '取代试用'),
  covered: words('Already licensed', '已有许可证'),
  ineligible: words('Not eligible', '不符合条件'),
};

/** "Core AI, 3 years" */
export function licenseName(
  { type, years }: { type: LicenseType; years: number },
  language: Language,
): string {
  const name = Object.hasOwn(LICENSE_TYPE_LABELS, type)
    ? LICENSE_TYPE_LABELS[type][language]
    : type;
  return words(`${name}, ${years} ${years === 1 ? 'year' : 'years'}`, `${name}（${years} 年）`)[
    language
  ];
}
