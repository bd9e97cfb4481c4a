import { words } from '../i18n';
import type { Labels } from '../i18n';

export const QUOTE_STATES = [
  'draft',
  'sent',
  'accepted',
  'declined',
  'expired',
  'withdrawn',
] as const;
export type QuoteState = (typeof QUOTE_STATES)[number];

export const QUOTE_STATE_LABELS: Labels<QuoteState> = {
  draft: words('Draft', '草稿'),
  sent: words('Sent', '已发送'),
  accepted: words('Accepted', '已接受'),
  declined: words('Declined', '已拒绝'),
  expired: words('Expired', '已过期'),
  withdrawn: words('Withdrawn', '已撤回'),
};

/** Such a quote can be sent, and can be withdrawn. */
export const isOpenQuote = (state: QuoteState): boolean => state === 'draft' || state === 'sent';

/** An accepted quote is an agreement, and a withdrawn one may have a revision already. */
export const isRevisable = (state: QuoteState): boolean =>
  state !== 'accepted' && state !== 'withdrawn';

export const QUOTE_LINE_KINDS = ['renewal', 'new'] as const;
export type QuoteLineKind = (typeof QUOTE_LINE_KINDS)[number];

export const QUOTE_LINE_LABELS: Labels<QuoteLineKind> = {
  renewal: words('Renewal', '续期'),
  new: words('New', '新购'),
};

export const DEFAULT_QUOTE_DAYS = 30;
export const MAX_QUOTE_DAYS = 90;
export const MAX_QUOTE_LINES = 50;
