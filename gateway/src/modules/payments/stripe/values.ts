import type { Language } from '@portal/shared-contracts/i18n';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { translate } from '../../../platform';

/** The metadata field that ties a session, its subscription and their invoices to our sign-up. */
export const SIGNUP_FIELD = 'portal_signup';
/** The same for a session in which a customer enters another card. */
export const CARD_CHANGE_FIELD = 'portal_card_change';

/** Stripe gives a related object as its id, or whole when it was expanded. */
export const idOf = (related: string | { id: string } | null | undefined): string | null =>
  typeof related === 'string' ? related : (related?.id ?? null);

export const expanded = <Related extends object>(
  related: string | Related | null | undefined,
): Related | undefined => (typeof related === 'object' ? (related ?? undefined) : undefined);

export const toDate = (epochSeconds: number): Date => new Date(epochSeconds * SECOND_MS);

export const PAGE = { limit: 100 };

export const createdSince = (since: Date): { created: { gte: number }; limit: number } => ({
  ...PAGE,
  created: { gte: Math.floor(since.getTime() / SECOND_MS) },
});

export async function findIn<Item>(
  list: AsyncIterable<Item>,
  matches: (item: Item) => boolean,
): Promise<Item | undefined> {
  for await (const item of list) if (matches(item)) return item;
  return undefined;
}

/** Undefined when Stripe gave no answer. */
export const statusOf = (error: unknown): number | undefined =>
  (error as { statusCode?: number }).statusCode;

/** Stripe has its own codes for the languages of its pages, so each catalogue names one. */
export const stripeLocale = (language: Language): string =>
  translate('payments:stripe.locale', language);
