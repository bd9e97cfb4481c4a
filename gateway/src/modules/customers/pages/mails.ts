import type { Localized, MessageValues } from '@portal/shared-contracts/i18n';
import { ACTIVATION_LINK_HOURS, HOUR_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { LinkPurpose, only, say, sendMail, words } from '../../../platform';
import type { Context } from '../../../platform';
import { dealers } from '../../identity';
import type { CustomerRecord } from '../accounts/records';
import { CUSTOMER_PAGES, withToken } from './paths';
import { ACCESS_TERMS } from './terms';

const VALID_MS = ACTIVATION_LINK_HOURS * HOUR_MS;

export const activationLink = new LinkPurpose('activate-customer', VALID_MS);
export const accessRequestLink = new LinkPurpose('answer-access-request', VALID_MS);
/** Opens the customer's home page and its actions, as often as they like until it expires. */
export const homeLink = new LinkPurpose('customer-home', VALID_MS);

const greeting = words('Hello {{contact}},', '{{contact}}，您好：');
const validity = words(
  'The link works for {{hours}} hours. You can always ask for a fresh one at {{home}}',
  '链接 {{hours}} 小时内有效。您随时可以在此获取新链接：{{home}}',
);

/** The values that the wording of a customer's mail and pages can use. */
export async function namesFor({ db }: Context, customer: CustomerRecord): Promise<MessageValues> {
  const dealer = only(await db.select().from(dealers).where(eq(dealers.id, customer.dealerId)));
  return { dealer: dealer.name, customer: customer.name, contact: customer.contactName };
}

interface CustomerMail {
  link: LinkPurpose;
  path: string;
  subject: Localized;
  paragraphs: Localized[];
  button: Localized;
}

/** A mail to the primary contact, in their language, with a new link to one of their pages. */
export const customerMail =
  ({ link, path, subject, paragraphs, button }: CustomerMail) =>
  async (context: Context, customer: CustomerRecord): Promise<void> => {
    const values = {
      ...(await namesFor(context, customer)),
      hours: ACTIVATION_LINK_HOURS,
      home: context.config.PUBLIC_URL + CUSTOMER_PAGES.home,
    };
    const text = (wording: Localized): string => say(wording, customer.lang, values);
    await sendMail(context, {
      to: customer.email,
      language: customer.lang,
      dealerId: customer.dealerId,
      subject: text(subject),
      paragraphs: [greeting, ...paragraphs, validity].map(text),
      action: {
        label: text(button),
        path: withToken(path, await link.issue(context, customer.id)),
      },
    });
  };

export const mailInvitation = customerMail({
  link: activationLink,
  path: CUSTOMER_PAGES.activate,
  subject: words('Activate your Kestrel account', '激活您的 Kestrel 账户'),
  paragraphs: [
    words(
      '{{dealer}} has finished installing the video security system of {{customer}}. Activate your account to take it over.',
      '{{dealer}} 已完成 {{customer}} 视频安防系统的安装。请激活账户以接管系统。',
    ),
  ],
  button: words('Activate account', '激活账户'),
});

export const mailAccessRequest = customerMail({
  link: accessRequestLink,
  path: CUSTOMER_PAGES.accessRequest,
  subject: words('{{dealer}} asks for full admin access', '{{dealer}} 申请完全管理权限'),
  paragraphs: [
    ACCESS_TERMS.full,
    words(
      'You choose for how long, and you can end it at any time.',
      '期限由您决定，您也可以随时终止。',
    ),
  ],
  button: words('Review the request', '查看申请'),
});

export const mailConsentRequest = customerMail({
  link: homeLink,
  path: CUSTOMER_PAGES.monitoring,
  subject: words(
    "{{dealer}} asks to monitor your system's health",
    '{{dealer}} 申请监控您系统的健康状况',
  ),
  paragraphs: [ACCESS_TERMS.monitoring],
  button: words('Review the request', '查看申请'),
});

export const mailHomeLink = customerMail({
  link: homeLink,
  path: CUSTOMER_PAGES.home,
  subject: words('Your link to the account of {{customer}}', '{{customer}} 的账户链接'),
  paragraphs: [
    words(
      "Here is the link that you asked for. If you didn't ask for it, you can ignore this email.",
      '这是您申请的链接。如果并非您本人申请，请忽略此邮件。',
    ),
  ],
  button: words('Open your account', '打开账户'),
});
