import { revenueLinks } from '@portal/shared-contracts/routes';
import { dollars, translate } from '../../../platform';
import type { Context } from '../../../platform';
import { mailBuyers } from '../../identity';
import { findAccount } from '../account/account';
import { formatDay } from './mails';
import type { FullSubscription } from './subscription-records';

type News =
  | 'cancelled'
  | 'resumed'
  | 'renewal-failed'
  | 'first-payment-failed'
  | 'plan-accepted'
  | 'plan-declined';

/** To those who can open the revenue screens. */
export async function mailDealer(
  context: Context,
  news: News,
  { subscription, customer, plan, proposedPlan }: FullSubscription,
  centsDue = 0,
): Promise<void> {
  const { dealerId, periodEnd } = subscription;
  const zone = (await findAccount(context.db, dealerId))?.timeZone;
  await mailBuyers(context, dealerId, (language) => {
    const values = {
      customer: customer.name,
      plan: plan.name[language],
      proposed: proposedPlan?.name[language] ?? '',
      day: formatDay(periodEnd ?? context.now, zone, language),
      amount: dollars(centsDue, language),
    };
    return {
      subject: translate(`revenue:dealer-mail.${news}.subject`, language, values),
      paragraphs: [translate(`revenue:dealer-mail.${news}.text`, language, values)],
      action: {
        label: translate('revenue:dealer-mail.see-subscriptions', language),
        path: revenueLinks.subscriptionPlans(
          news === 'renewal-failed' ? { status: 'past_due' } : {},
        ),
      },
    };
  });
}
