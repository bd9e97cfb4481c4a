import type { Localized } from '../i18n';
import type { ThemeChoice } from './interface';

/** The id of the `dialog` element around a prerendered page. Submitting its form closes it. */
export const PRERENDERED_ID = 'prerendered';

/** The sign-in page as it looks before any script has run. */
export interface PrerenderedPage {
  html: Localized;
  css: Record<ThemeChoice, string>;
}
