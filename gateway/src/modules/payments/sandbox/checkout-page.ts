import { eq } from 'drizzle-orm';
import { dollars, found, handlePage, html, say, words } from '../../../platform';
import type { Page, PageContext, Router, Services } from '../../../platform';
import { handlePaymentEvent } from '../events';
import { checkoutTotal } from '../provider';
import { CHECKOUT_PAGE, stateOf } from './checkouts';
import { checkouts } from './tables';

export const TEXT = {
  title: words('Test payments', '测试支付'),
  notice: words(
    'This page stands in for the payment provider. It asks for no card, and no money moves.',
    '此页面用于模拟支付服务商，不需要银行卡，也不会产生真实扣款。',
  ),
  pay: words('Pay {{amount}}', '支付 {{amount}}'),
  decline: words('Decline the payment', '模拟付款被拒'),
  abandon: words('Leave without paying', '暂不付款并返回'),
  back: words('Back to the portal', '返回门户'),
  paid: words('This has been paid.', '此款项已支付。'),
  failed: words('This payment was declined.', '此付款已被拒绝。'),
  expired: words('This payment page has expired.', '此支付页面已过期。'),
};

const selectCheckout = ({ db, input }: PageContext) =>
  db
    .select()
    .from(checkouts)
    .where(eq(checkouts.id, String(input.id)));

/** The portal answers to several host names, and the payer's session belongs to the one in use. */
export const pathOf = (url: string): string => url.slice(new URL(url).origin.length);

async function show(context: PageContext): Promise<Page> {
  const checkout = found(await selectCheckout(context));
  const { title, lines, language, returnUrl } = checkout.request;
  const state = stateOf(checkout, context.now);
  const amount = dollars(checkoutTotal(checkout.request), language);
  const text = (name: keyof typeof TEXT): string => say(TEXT[name], language, { amount });

  const choices =
    state === 'open'
      ? html`<form method="post">
          <button name="outcome" value="paid">${text('pay')}</button>
          <button name="outcome" value="failed" class="secondary">${text('decline')}</button>
        </form>`
      : html`<p role="status"><strong>${text(state)}</strong></p>`;

  return {
    language,
    title: text('title'),
    content: html`<p>${text('notice')}</p>
      <h2>${title}</h2>
      <ul class="plain">
        ${lines.map(
          ({ name, quantity, unitPrice }) =>
            html`<li>
              ${name}<br /><small>${quantity} × ${dollars(unitPrice, language)}</small>
            </li>`,
        )}
      </ul>
      ${choices}
      <p><a href="${pathOf(returnUrl)}">${text(state === 'open' ? 'abandon' : 'back')}</a></p>`,
  };
}

async function act(context: PageContext): Promise<{ redirect: string }> {
  const { db, jobs, input, now } = context;
  const checkout = found(await selectCheckout(context).for('update'));
  const state = (['paid', 'failed'] as const).find((outcome) => outcome === input.outcome);

  if (state && stateOf(checkout, now) === 'open') {
    await db.update(checkouts).set({ state }).where(eq(checkouts.id, checkout.id));
    await jobs.enqueue(db, handlePaymentEvent, {
      type: 'checkout.changed',
      checkoutId: checkout.id,
    });
  }
  return { redirect: pathOf(checkout.request.returnUrl) };
}

export function serveSandboxCheckout(router: Router, services: Services): void {
  handlePage(router, services, `${CHECKOUT_PAGE}/:id`, { show, act });
}
