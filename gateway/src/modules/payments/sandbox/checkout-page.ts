import { eq } from 'drizzle-orm';
import { dollars, found, handlePage, html, translate } from '../../../platform';
import type { Page, PageContext, Router, Services, Wording } from '../../../platform';
import { handlePaymentEvent } from '../events';
import { checkoutTotal } from '../provider';
import { CHECKOUT_PAGE, stateOf } from './checkouts';
import { checkouts } from './tables';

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
  const text = (wording: Wording): string => translate(wording, language, { amount });

  const choices =
    state === 'open'
      ? html`<form method="post">
          <button name="outcome" value="paid">${text('payments:sandbox.checkout.pay')}</button>
          <button name="outcome" value="failed" class="secondary">
            ${text('payments:sandbox.checkout.decline')}
          </button>
        </form>`
      : html`<p role="status">
          <strong>${text(`payments:sandbox.checkout.state.${state}`)}</strong>
        </p>`;
  const leave =
    state === 'open' ? 'payments:sandbox.checkout.abandon' : 'payments:sandbox.checkout.back';

  return {
    language,
    title: text('payments:sandbox.title'),
    content: html`<p>${text('payments:sandbox.notice')}</p>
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
      <p><a href="${pathOf(returnUrl)}">${text(leave)}</a></p>`,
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
