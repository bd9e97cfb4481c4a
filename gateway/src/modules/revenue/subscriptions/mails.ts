import type { Localized, MessageValues } from '@portal/shared-contracts/i18n';
import { dollars, say, words } from '../../../platform';
import type { Context } from '../../../platform';
import { customerMail, homeLink } from '../../customers';
import type { FullSubscription } from './subscription-records';

export const SUBSCRIPTION_PATH = '/pages/customer/subscription';

/** What the wording of a subscription's mail and page can use. */
export function termsOf({
  subscription,
  plan,
  customer: { lang },
}: FullSubscription): MessageValues {
  const { price, nextCameras } = subscription;
  return {
    plan: plan.name[lang],
    cameras: nextCameras,
    price: dollars(price, lang),
    total: dollars(price * nextCameras, lang),
  };
}

export const TERMS = words(
  '{{plan}} plan, cameras: {{cameras}} × {{price}} = {{total}} a month, before any discount.',
  '{{plan}}：{{cameras}} 台摄像机 × {{price}} = 每月 {{total}}（未计折扣）。',
);
const MANAGE = words('See your subscription', '查看订阅');

const subscriptionMail =
  (subject: Localized, news: Localized, button = MANAGE) =>
  (context: Context, full: FullSubscription): Promise<void> => {
    const terms = say(TERMS, full.customer.lang, termsOf(full));
    return customerMail({
      link: homeLink,
      path: SUBSCRIPTION_PATH,
      subject,
      paragraphs: [news, words(terms, terms)],
      button,
    })(context, full.customer);
  };

export const mailOffer = subscriptionMail(
  words('{{dealer}} offers you a subscription', '{{dealer}} 向您发来订阅报价'),
  words(
    'You can subscribe for {{customer}} online, with a promotion code if you have one, and cancel at any time.',
    '您可以在线为 {{customer}} 订阅，如有促销码也可使用，并可随时取消。',
  ),
  words('Review the offer', '查看报价'),
);

export const mailStarted = subscriptionMail(
  words('Your subscription has started', '您的订阅已生效'),
  words(
    'Thank you. {{customer}} is now subscribed.',
    '感谢您的订阅，{{customer}} 的订阅现已生效。',
  ),
);

export const mailCamerasChanged = subscriptionMail(
  words('Your subscription changes with the next payment', '您的订阅将从下次扣款起调整'),
  words(
    '{{dealer}} has changed the number of cameras. From the next cycle, this applies:',
    '{{dealer}} 调整了摄像机数量。自下个计费周期起按以下内容计费：',
  ),
);

export const mailEnding = subscriptionMail(
  words('Your subscription has been cancelled', '您的订阅已取消'),
  words(
    "It runs to the end of the current period and won't renew.",
    '订阅将持续至当前周期结束，之后不再续费。',
  ),
);

export const mailPaymentFailed = subscriptionMail(
  words('Your subscription payment failed', '您的订阅扣款失败'),
  words(
    "We couldn't charge your card for {{customer}}. Please pay the invoice to keep your subscription.",
    '我们未能为 {{customer}} 完成扣款。请支付账单以保留订阅。',
  ),
  words('Pay the invoice', '支付账单'),
);
