import { MAX_TIMED_ACCESS_DAYS } from '@portal/shared-contracts/customers';
import { DAY_MS, HOUR_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { html, refusal } from '../../../platform';
import type { Html, Page } from '../../../platform';
import { grantFullAccess, revokeFullAccess } from '../access/grants';
import { closeRequest } from '../access/requests';
import { isLiveSite } from '../accounts/queries';
import { lockCustomer } from '../accounts/records';
import { sites } from '../tables';
import type { CustomerAction } from './action';
import { CUSTOMER_PAGES } from './paths';
import { form, pageFor } from './visit';
import type { Visit } from './visit';

const PERMANENT = 'permanent';
const DURATIONS = [
  [HOUR_MS, 'customers:full-access.duration.1-hour'],
  [8 * HOUR_MS, 'customers:full-access.duration.8-hours'],
  [DAY_MS, 'customers:full-access.duration.24-hours'],
  [7 * DAY_MS, 'customers:full-access.duration.7-days'],
] as const;

const badDuration = refusal({
  status: 400,
  code: 'invalid_input',
  wording: 'customers:full-access.bad-duration',
});

function chosenEnd({ input, now }: Visit): Date | null {
  if (input.seconds === PERMANENT) return null;
  const milliseconds = Number(input.seconds) * SECOND_MS;
  if (!(milliseconds > 0 && milliseconds <= MAX_TIMED_ACCESS_DAYS * DAY_MS))
    throw badDuration({ days: MAX_TIMED_ACCESS_DAYS });
  return new Date(now.getTime() + milliseconds);
}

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

function choices({ customer, text }: Visit): Html {
  const options = DURATIONS.map(
    ([milliseconds, label]) =>
      html`<option value="${milliseconds / SECOND_MS}">${text(label)}</option>`,
  );
  const secondaryButton = (answer: 'decline' | 'end'): Html =>
    html`<button class="secondary" name="answer" value="${answer}">
      ${text(`customers:full-access.answer.${answer}`)}
    </button>`;
  return form(
    html`<p>${text('customers:terms.full-access')}</p>
      <label>
        ${text('customers:full-access.duration.label')}
        <select name="seconds">
          ${options}
          <option value="${PERMANENT}">${text('customers:full-access.duration.permanent')}</option>
        </select>
      </label>
      <button name="answer" value="grant">${text('customers:full-access.answer.grant')}</button>
      ${customer.accessRequestedAt !== null && secondaryButton('decline')}
      ${customer.access === 'full' && secondaryButton('end')}`,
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
    await applyAnswer(visit);
    return undefined;
  },
};

/** The page behind a request's mail. Any answer closes the request, and so ends its links. */
export const accessRequestPage = {
  show: (visit: Visit): Page =>
    pageFor(visit, 'customers:full-access.request-title', choices(visit)),

  async act(visit: Visit): Promise<Page> {
    const outcome = await applyAnswer(visit);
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
