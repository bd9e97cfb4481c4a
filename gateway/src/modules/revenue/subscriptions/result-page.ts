import { id as anId } from '@portal/shared-contracts/schema';
import { eq } from 'drizzle-orm';
import { found, html, notFound, words } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { CUSTOMER_PAGES } from '../../customers';
import { signups } from '../tables';
import { readSubscription } from './subscription-records';

const OUTCOMES = {
  active: [
    words('Your subscription is active', '您的订阅已生效'),
    words('Thank you. You can close this page.', '感谢您的订阅，现在可以关闭此页面。'),
  ],
  waiting: [
    words("We haven't received a payment yet", '我们尚未收到付款'),
    words(
      'If you have just paid, this page updates in a moment. If not, the link in our email takes you back.',
      '如果您刚刚完成付款，页面稍后会自动更新；否则可通过邮件中的链接返回。',
    ),
  ],
  over: [
    words('This payment page has closed', '此支付页面已关闭'),
    words('Your account shows how things stand.', '您可以在账户中查看当前状态。'),
  ],
} as const;
const ACCOUNT = words('Get a link to your account', '获取账户链接');

/** The provider knows this address, so the page tells nothing but whether the payment arrived. */
export async function showResult({ db, input }: PageContext): Promise<Page> {
  const id = anId.safeParse(input.id).data;
  if (!id) throw notFound();
  const signup = found(await db.select().from(signups).where(eq(signups.id, id)));
  const { subscription, customer } = await readSubscription(db, signup.subscriptionId);
  const isWaiting = signup.state === 'open' || subscription.status === 'past_due';
  const settled = subscription.status === 'active' ? OUTCOMES.active : OUTCOMES.over;
  const [title, detail] = isWaiting ? OUTCOMES.waiting : settled;
  const language = customer.lang;
  return {
    language,
    title: title[language],
    content: html`${isWaiting && html`<meta http-equiv="refresh" content="3" />`}
      <p>${detail[language]}</p>
      <p><a href="${CUSTOMER_PAGES.home}">${ACCOUNT[language]}</a></p>`,
  };
}
