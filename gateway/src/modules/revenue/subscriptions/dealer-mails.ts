import { revenueLinks } from '@portal/shared-contracts/routes';
import { dollars, translate } from '../../../platform';
import type { Context } from '../../../platform';
import { mailBuyers } from '../../identity';
import { findAccount } from '../account/account';
import { formatDay } from './mails';
import type { FullSubscription } from './subscription-records';

/** Only admins can open the revenue screens, so only they are told. */
export async function mailDealerCancelled(
  context: Context,
  { subscription: { dealerId, periodEnd }, customer, plan }: FullSubscription,
): Promise<void> {
  const zone = (await findAccount(context.db, dealerId))?.timeZone;
  await mailBuyers(context, dealerId, (language) => {
    const values = {
      customer: customer.name,
      plan: plan.name[language],
      day: formatDay(periodEnd ?? context.now, zone, language),
    };
    return {
      subject: translate('revenue:dealer-mail.cancelled.subject', language, values),
      paragraphs: [translate('revenue:dealer-mail.cancelled.text', language, values)],
      action: {
        label: translate('revenue:dealer-mail.see-subscriptions', language),
        path: revenueLinks.subscriptionPlans(),
      },
    };
  });
}

export function mailDealerRenewalFailed(
  context: Context,
  { subscription, customer, plan }: FullSubscription,
  centsDue: number,
): Promise<void> {
  return mailBuyers(context, subscription.dealerId, (language) => {
    const values = {
      customer: customer.name,
      plan: plan.name[language],
      amount: dollars(centsDue, language),
    };
    return {
      subject: translate('revenue:dealer-mail.renewal-failed.subject', language, values),
      paragraphs: [translate('revenue:dealer-mail.renewal-failed.text', language, values)],
      action: {
        label: translate('revenue:dealer-mail.see-subscriptions', language),
        path: revenueLinks.subscriptionPlans({ status: 'past_due' }),
      },
    };
  });
}
