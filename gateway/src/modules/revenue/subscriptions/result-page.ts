import { id as anId } from '@portal/shared-contracts/schema';
import { eq } from 'drizzle-orm';
import { found, html, notFound, translate } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { CUSTOMER_PAGES } from '../../customers';
import { signups } from '../tables';
import type { SignupRecord, SubscriptionRecord } from '../tables';
import { readSubscription } from './subscription-records';

function outcomeOf(
  { state }: SignupRecord,
  { status }: SubscriptionRecord,
): 'waiting' | 'active' | 'closed' {
  if (state === 'open' || status === 'past_due') return 'waiting';
  return status === 'active' ? 'active' : 'closed';
}

/** The provider knows this address, so the page tells nothing but whether the payment arrived. */
export async function showResult({ db, input }: PageContext): Promise<Page> {
  const id = anId.safeParse(input.id).data;
  if (!id) throw notFound();
  const signup = found(await db.select().from(signups).where(eq(signups.id, id)));
  const { subscription, customer } = await readSubscription(db, signup.subscriptionId);
  const outcome = input.card ? 'card' : outcomeOf(signup, subscription);
  const isWaiting = outcome === 'waiting';
  const language = customer.lang;
  return {
    language,
    dealerId: customer.dealerId,
    title: translate(`revenue:result-page.${outcome}.title`, language),
    content: html`${isWaiting && html`<meta http-equiv="refresh" content="3" />`}
      <p>${translate(`revenue:result-page.${outcome}.detail`, language)}</p>
      <p>
        <a href="${CUSTOMER_PAGES.home}">${translate('revenue:result-page.get-link', language)}</a>
      </p>`,
  };
}
