import type { EndCustomerKey, Language, Messages } from '../i18n';

export * from './rules';

/** Loaded on demand: no screen of the portal shows these labels. */
export async function loadEndCustomerLabels(language: Language): Promise<Messages<EndCustomerKey>> {
  const labels = language === 'zh-CN' ? await import('./zh-CN') : await import('./en-US');
  return labels.default;
}
