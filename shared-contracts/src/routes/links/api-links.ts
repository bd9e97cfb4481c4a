import type { Language } from '../../i18n';
import { withQuery } from './address';

export const apiLinks = {
  apiKeys: () => '/users/api-keys',
  /** The gateway serves it. */
  apiReference: (lang?: Language, subject?: string) => withQuery('/guide/api', { subject, lang }),
};
