import type { Language } from '@portal/shared-contracts/i18n';
import { QUOTE_STATE_LABELS } from '@portal/shared-contracts/quotes';
import { refusal } from '../../../platform';
import type { Refusal } from '../../../platform';
import type { QuoteRecord } from './rows';

export const notOpen = ({ number, state }: QuoteRecord, language: Language): Refusal =>
  refusal({ status: 409, code: `quote_${state}`, wording: 'licensing:quotes.not-open' })({
    number,
    state: QUOTE_STATE_LABELS[state][language].toLowerCase(),
  });
