import type { SalesKey } from '@portal/shared-contracts/i18n';
import { translationSource, useLanguage } from '@portal/shared-ui/core';
import type { Translate } from '@portal/shared-ui/core';
import { use } from 'react';
import english from './en-US';
import chinese from './zh-CN';

// Both languages come with the pages' code, so that switching language needs no fetch that could fail.
const source = translationSource('sales', {
  'en-US': () => Promise.resolve({ default: english }),
  'zh-CN': () => Promise.resolve({ default: chinese }),
});

/** The wording of renewals and quotes, which stays out of the remote's first load. */
export function useSalesT(): Translate<SalesKey> {
  return use(source(useLanguage())).i18n.t;
}
