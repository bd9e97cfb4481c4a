import type { Language, MessageValues } from '@portal/shared-contracts/i18n';
import { DateTime } from 'luxon';
import { dollars } from '../../../platform';
import type { Context, Wording } from '../../../platform';
import { customerMail, homeLink } from '../../customers';
import type { FullSubscription, PricedPlan } from './subscription-records';

export const SUBSCRIPTION_PATH = '/pages/customer/subscription';

export const formatDay = (moment: Date, zone: string | undefined, locale: Language): string =>
  DateTime.fromJSDate(moment, { zone }).toLocaleString(DateTime.DATE_FULL, { locale });

/** For the wording of mails and pages: what was last billed, or the next cycle on a given plan. */
export function termsOf(full: FullSubscription, next?: PricedPlan): MessageValues {
  const {
    subscription,
    customer: { lang },
  } = full;
  const { plan, price } = next ?? { plan: full.plan, price: subscription.price };
  const cameras = next ? subscription.nextCameras : subscription.cameras;
  return {
    plan: plan.name[lang],
    cameras,
    price: dollars(price, lang),
    total: dollars(price * cameras, lang),
  };
}

function subscriptionMail(
  subject: Wording,
  news: Wording,
  button: Wording = 'revenue:mail.see-subscription',
) {
  const send = customerMail({
    link: homeLink,
    path: SUBSCRIPTION_PATH,
    subject,
    paragraphs: [news, 'revenue:subscriptions.terms'],
    button,
  });
  return (context: Context, full: FullSubscription, next?: PricedPlan): Promise<void> =>
    send(context, full.customer, termsOf(full, next));
}

export const mailOffer = subscriptionMail(
  'revenue:mail.offer.subject',
  'revenue:mail.offer.text',
  'revenue:mail.offer.button',
);

export const mailStarted = subscriptionMail(
  'revenue:mail.started.subject',
  'revenue:mail.started.text',
);

export const mailCamerasChanged = subscriptionMail(
  'revenue:mail.cameras-changed.subject',
  'revenue:mail.cameras-changed.text',
);

export const mailPlanProposed = subscriptionMail(
  'revenue:mail.plan-proposed.subject',
  'revenue:mail.plan-proposed.text',
  'revenue:mail.plan-proposed.button',
);

export const mailPlanAccepted = subscriptionMail(
  'revenue:mail.cameras-changed.subject',
  'revenue:mail.plan-accepted.text',
);

export const mailResumed = subscriptionMail(
  'revenue:mail.resumed.subject',
  'revenue:mail.resumed.text',
);

export const mailResumeInvitation = subscriptionMail(
  'revenue:mail.resume-invitation.subject',
  'revenue:mail.resume-invitation.text',
);

export const mailEnding = subscriptionMail(
  'revenue:mail.ending.subject',
  'revenue:mail.ending.text',
);

export const mailPaymentFailed = subscriptionMail(
  'revenue:mail.payment-failed.subject',
  'revenue:mail.payment-failed.text',
  'revenue:mail.payment-failed.button',
);

export const mailFirstPaymentFailed = subscriptionMail(
  'revenue:mail.first-payment-failed.subject',
  'revenue:mail.first-payment-failed.text',
  'revenue:mail.offer.button',
);

export const mailCardChanged = subscriptionMail(
  'revenue:mail.card-changed.subject',
  'revenue:mail.card-changed.text',
);
