import type { Language } from '@portal/shared-contracts/i18n';

/** Plain text in one language, with no markup. Each adapter escapes and shortens it for its service. */
export interface Message {
  language: Language;
  title: string;
  /** The most important first, because a text message or a push keeps only the start. */
  lines: string[];
  /** Items that follow the lines. */
  list?: string[];
  /** `path` follows PUBLIC_URL. */
  link: { label: string; path: string };
  severity: 'critical' | 'major' | 'minor' | 'info';
  /**
   * Messages with one key reach a recipient in order. They are one mail thread, one notification
   * on a phone and one alert in PagerDuty.
   */
  threadKey?: string;
  action: 'trigger' | 'update' | 'acknowledge' | 'resolve';
}

export const bodyLines = ({ lines, list = [] }: Message): string[] => [
  ...lines,
  ...list.map((item) => `- ${item}`),
];
