import { and, eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { html } from '../../../platform';
import type { Html, Page } from '../../../platform';
import { grantFullAccess, revokeFullAccess } from '../access/grants';
import { closeRequest } from '../access/requests';
import { isLiveSite } from '../accounts/queries';
import { lockCustomer } from '../accounts/records';
import { sites } from '../tables';
import { chosenEnd, durationField, runningEnd } from './access-duration';
import type { CustomerAction } from './action';
import { accessRequestLink } from './mails';
import { CUSTOMER_PAGES, withToken } from './paths';
import { form, pageFor } from './visit';
import type { Visit } from './visit';

/** In the time zone of the customer's first site. */
async function localTime({ db, customer, language }: Visit, moment: Date): Promise<string> {
  const [site] = await db
    .select()
    .from(sites)
    .where(and(eq(sites.customerId, customer.id), isLiveSite))
    .orderBy(sites.createdAt, sites.name)
    .limit(1);
  return DateTime.fromJSDate(moment, { zone: site?.timezone ?? 'UTC' }).toLocaleString(
    DateTime.DATETIME_FULL,
    { locale: language },
  );
}

async function status(visit: Visit): Promise<string> {
  const { customer, text } = visit;
  if (customer.access !== 'full') {
    const request = customer.accessRequestedAt
      ? text('customers:full-access.status.requested')
      : '';
    return `${text('customers:full-access.status.none')} ${request}`;
  }
  return customer.accessExpiresAt
    ? text('customers:full-access.status.timed', {
        time: await localTime(visit, customer.accessExpiresAt),
      })
    : text('customers:full-access.status.permanent');
}

const secondaryButton = ({ text }: Visit, answer: 'decline' | 'end'): Html =>
  html`<button class="secondary" name="answer" value="${answer}">
    ${text(`customers:full-access.answer.${answer}`)}
  </button>`;

function choices(visit: Visit): Html {
  const { customer, text } = visit;
  const grant = runningEnd(visit) ? 'extend' : 'grant';
  return form(
    html`<p>${text('customers:terms.full-access')}</p>
      ${durationField(visit)}
      <button name="answer" value="grant">${text(`customers:full-access.answer.${grant}`)}</button>
      ${customer.accessRequestedAt !== null && secondaryButton(visit, 'decline')}
      ${customer.access === 'full' && secondaryButton(visit, 'end')}`,
  );
}

/** Whoever declines may think that the dealer is now shut out. */
async function accessContinuesPage(visit: Visit): Promise<Page> {
  const { text, token } = visit;
  return pageFor(
    visit,
    'customers:full-access.continues.title',
    html`<p><strong>${await status(visit)}</strong></p>
      <p>${text('customers:full-access.continues.detail')}</p>
      ${form(secondaryButton(visit, 'end'))}
      <p>
        <a href="${withToken(CUSTOMER_PAGES.home, token)}"
          >${text('customers:full-access.continues.keep')}</a
        >
      </p>`,
  );
}

async function applyAnswer(visit: Visit): Promise<'granted' | 'declined' | 'ended'> {
  const { customer, input } = visit;
  if (input.answer === 'decline') {
    await closeRequest(visit, customer);
    return 'declined';
  }
  if (input.answer === 'end') {
    await revokeFullAccess(visit, customer);
    return 'ended';
  }
  await grantFullAccess(visit, customer, chosenEnd(visit));
  return 'granted';
}

export const fullAccessAction: CustomerAction = {
  path: CUSTOMER_PAGES.fullAccess,
  title: 'customers:full-access.title',
  status,
  show: choices,
  async act(visit) {
    const outcome = await applyAnswer(visit);
    const continues = outcome === 'declined' && visit.customer.access === 'full';
    return continues ? accessContinuesPage(visit) : undefined;
  },
};

/** The page behind a request's mail. Any answer closes the request, and so ends its links. */
export const accessRequestPage = {
  async show(visit: Visit): Promise<Page> {
    const running = runningEnd(visit) && html`<p><strong>${await status(visit)}</strong></p>`;
    return pageFor(visit, 'customers:full-access.request-title', html`${running}${choices(visit)}`);
  },

  async act(visit: Visit): Promise<Page> {
    await accessRequestLink.use(visit, visit.token);
    const outcome = visit.isRepeat ? 'answered' : await applyAnswer(visit);
    const customer = await lockCustomer(visit, visit.customer.id);
    return pageFor(
      visit,
      `customers:full-access.outcome.${outcome}`,
      html`<p>${await status({ ...visit, customer })}</p>
        <p>
          <a href="${CUSTOMER_PAGES.home}">${visit.text('customers:full-access.change-later')}</a>
        </p>`,
    );
  },
};
