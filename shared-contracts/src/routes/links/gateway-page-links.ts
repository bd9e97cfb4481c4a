import type { Language } from '../../i18n';
import { withQuery } from './address';

export type LegalDocument = 'terms' | 'eula' | 'privacy';

export const gatewayPageLinks = {
  // The gateway serves these, or forwards to the address that is configured for each.
  guide: (lang: Language, id?: string) => withQuery('/guide', { id, lang }),
  forgotPassword: (lang: Language) => withQuery('/pages/forgot-password', { lang }),
  joinProgramme: (lang: Language) => withQuery('/pages/join', { lang }),
  legal: (document: LegalDocument, lang: Language) =>
    withQuery(`/pages/legal/${document}`, { lang }),
};
