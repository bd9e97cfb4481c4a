import { HOUR_MS, isEmail } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { html, say, words } from '../../../platform';
import type { LinkPurpose, Page, PageContext } from '../../../platform';
import { resendInvitation } from '../accounts/installation';
import { lockCustomer } from '../accounts/records';
import { customers } from '../tables';
import { activationLink, homeLink, mailHomeLink } from './mails';
import { CUSTOMER_PAGES } from './paths';

/** Anyone can type an address, so nobody may fill a customer's inbox by it. */
const MAX_LINKS_AN_HOUR = 5;

const wordings = {
  title: words('Get a link to your account', '获取账户链接'),
  spent: words('This link no longer works', '此链接已失效'),
  why: words(
    'It has expired, has been used, or was withdrawn.',
    '链接可能已过期、已被使用或已被撤回。',
  ),
  intro: words(
    "Enter the email of your Kestrel account, and we'll send you a fresh link.",
    '请输入您 Kestrel 账户的邮箱，我们会向您发送新链接。',
  ),
  email: words('Email', '邮箱'),
  send: words('Send a fresh link', '发送新链接'),
  sent: words('Check your email', '请查收邮件'),
  sentDetail: words(
    'If {{email}} belongs to a customer account, a fresh link is on its way. We send at most {{max}} an hour.',
    '如果 {{email}} 属于某个客户账户，新链接已在发送途中。每小时最多发送 {{max}} 次。',
  ),
};

/** What a visitor without a valid link gets, on any of the customer's pages. */
export function freshLinkPage({ language, input }: PageContext, mistyped?: string): Page {
  const isSpent = input.token !== undefined;
  const status = isSpent ? 410 : 200;
  return {
    title: say(isSpent ? wordings.spent : wordings.title, language),
    status: mistyped === undefined ? status : 400,
    content: html`<p>${isSpent && say(wordings.why, language)} ${say(wordings.intro, language)}</p>
      ${mistyped !== undefined && html`<p role="alert">${say('validation.email', language)}</p>`}
      <form method="post" action="${CUSTOMER_PAGES.home}">
        <label>
          ${say(wordings.email, language)}
          <input type="email" name="email" autocomplete="email" required value="${mistyped}" />
        </label>
        <button>${say(wordings.send, language)}</button>
      </form>`,
  };
}

async function mailFreshLink(context: PageContext, customerId: string): Promise<void> {
  const customer = await lockCustomer(context, customerId);
  const hasRoom = async (link: LinkPurpose): Promise<boolean> =>
    (await link.countRecent(context, customerId, HOUR_MS)) < MAX_LINKS_AN_HOUR;

  if (customer.stage === 'complete' && (await hasRoom(homeLink)))
    await mailHomeLink(context, customer);
  if (customer.stage === 'invite_pending' && (await hasRoom(activationLink))) {
    const { dealerId, contactName: name } = customer;
    await resendInvitation({ ...context, actor: { kind: 'customer', dealerId, name } }, customerId);
  }
}

/** The answer is the same whether or not the address is a customer's. */
export async function sendFreshLink(context: PageContext): Promise<Page> {
  const { db, input, language } = context;
  const typed = input.email?.trim() ?? '';
  if (!isEmail(typed)) return freshLinkPage(context, typed);

  const [customer] = await db
    .select({ id: customers.id })
    .from(customers)
    .where(eq(customers.email, typed.toLowerCase()));
  if (customer) await mailFreshLink(context, customer.id);
  const detail = say(wordings.sentDetail, language, { email: typed, max: MAX_LINKS_AN_HOUR });
  return { title: say(wordings.sent, language), content: html`<p>${detail}</p>` };
}
