import type { Language } from '@portal/shared-contracts/i18n';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { translate } from '../../../platform';

/** The metadata field that ties a session, its subscription and their invoices to our sign-up. */
export const SIGNUP_FIELD = 'portal_signup';

/** Stripe gives a related object as its id, or whole when it was expanded. */
export const idOf = (related: string | { id: string } | null | undefined): string | null =>
  typeof related === 'string' ? related : (related?.id ?? null);

export const expanded = <Related extends object>(
  related: string | Related | null | undefined,
): Related | undefined => (typeof related === 'object' ? (related ?? undefined) : undefined);

export const toDate = (epochSeconds: number): Date => new Date(epochSeconds * SECOND_MS);

/** Stripe forgets an idempotency key after a day and our retries go on, so objects carry it too. */
export async function findByKey<Item extends { metadata: Record<string, string> | null }>(
  list: AsyncIterable<Item>,
  key: string,
): Promise<Item | undefined> {
  for await (const item of list) if (item.metadata?.key === key) return item;
  return undefined;
}

/** Stripe has its own codes for the languages of its pages, so each catalogue names one. */
export const stripeLocale = (language: Language): string =>
  translate('payments:stripe.locale', language);
