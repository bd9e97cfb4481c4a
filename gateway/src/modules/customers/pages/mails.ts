import type { MessageValues } from '@portal/shared-contracts/i18n';
import { ACTIVATION_LINK_HOURS, HOUR_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { LinkPurpose, only, sendMail, translate } from '../../../platform';
import type { Context, Download, Wording } from '../../../platform';
import { dealers } from '../../identity';
import type { CustomerRecord } from '../accounts/records';
import { CUSTOMER_PAGES, withToken } from './paths';

const VALID_MS = ACTIVATION_LINK_HOURS * HOUR_MS;

export const activationLink = new LinkPurpose('activate-customer', VALID_MS);
export const accessRequestLink = new LinkPurpose('answer-access-request', VALID_MS);
/** Opens the customer's home page and its actions, as often as they like until it expires. */
export const homeLink = new LinkPurpose('customer-home', VALID_MS);

/** The values that the wording of a customer's mail and pages can use. */
export async function namesFor({ db }: Context, customer: CustomerRecord): Promise<MessageValues> {
  const dealer = only(await db.select().from(dealers).where(eq(dealers.id, customer.dealerId)));
  return { dealer: dealer.name, customer: customer.name, contact: customer.contactName };
}

interface CustomerMail {
  link: LinkPurpose;
  path: string;
  subject: Wording;
  paragraphs: Wording[];
  button: Wording;
}

/** A mail to the primary contact, in their language, with a new link to one of their pages. */
export const customerMail =
  ({ link, path, subject, paragraphs, button }: CustomerMail) =>
  async (
    context: Context,
    customer: CustomerRecord,
    ownValues?: MessageValues,
    file?: Download,
  ): Promise<void> => {
    const values = {
      ...ownValues,
      ...(await namesFor(context, customer)),
      hours: ACTIVATION_LINK_HOURS,
      home: context.config.PUBLIC_URL + CUSTOMER_PAGES.home,
    };
    const text = (wording: Wording): string => translate(wording, customer.lang, values);
    await sendMail(context, {
      to: customer.email,
      language: customer.lang,
      dealerId: customer.dealerId,
      isForCustomer: true,
      subject: text(subject),
      paragraphs: [
        text('customers:mail.greeting'),
        ...paragraphs.map(text),
        text('customers:mail.validity'),
      ],
      attachment: file && { name: file.name, base64: file.pdf.toString('base64') },
      action: {
        label: text(button),
        path: withToken(path, await link.issue(context, customer.id)),
      },
    });
  };

export const mailInvitation = customerMail({
  link: activationLink,
  path: CUSTOMER_PAGES.activate,
  subject: 'customers:mail.invitation.subject',
  paragraphs: ['customers:mail.invitation.text'],
  button: 'customers:mail.invitation.button',
});

export const mailReminder = customerMail({
  link: activationLink,
  path: CUSTOMER_PAGES.activate,
  subject: 'customers:mail.reminder.subject',
  paragraphs: ['customers:mail.reminder.text'],
  button: 'customers:mail.invitation.button',
});

export const mailAccessRequest = customerMail({
  link: accessRequestLink,
  path: CUSTOMER_PAGES.accessRequest,
  subject: 'customers:mail.access-request.subject',
  paragraphs: ['customers:terms.full-access', 'customers:mail.access-request.text'],
  button: 'customers:mail.access-request.button',
});

export const mailConsentRequest = customerMail({
  link: homeLink,
  path: CUSTOMER_PAGES.monitoring,
  subject: 'customers:mail.consent-request.subject',
  paragraphs: ['customers:terms.monitoring'],
  button: 'customers:mail.consent-request.button',
});

export const mailHomeLink = customerMail({
  link: homeLink,
  path: CUSTOMER_PAGES.home,
  subject: 'customers:mail.home-link.subject',
  paragraphs: ['customers:mail.home-link.text'],
  button: 'customers:mail.home-link.button',
});
