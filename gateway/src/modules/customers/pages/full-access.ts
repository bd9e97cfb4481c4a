import { MAX_TIMED_ACCESS_DAYS } from '@portal/shared-contracts/customers';
import { DAY_MS, HOUR_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { html, refusal, words } from '../../../platform';
import type { Html, Page } from '../../../platform';
import { grantFullAccess, revokeFullAccess } from '../access/grants';
import { closeRequest } from '../access/requests';
import { isLiveSite } from '../accounts/queries';
import { lockCustomer } from '../accounts/records';
import { sites } from '../tables';
import type { CustomerAction } from './action';
import { CUSTOMER_PAGES } from './paths';
import { ACCESS_TERMS } from './terms';
import { form, pageFor } from './visit';
import type { Visit } from './visit';

const PERMANENT = 'permanent';
const DURATIONS = [
  [HOUR_MS, words('1 hour', '1 小时')],
  [8 * HOUR_MS, words('8 hours', '8 小时')],
  [DAY_MS, words('24 hours', '24 小时')],
  [7 * DAY_MS, words('7 days', '7 天')],
] as const;

const wordings = {
  title: words('Full admin access', '完全管理权限'),
  requestTitle: words('{{dealer}} asks for full admin access', '{{dealer}} 申请完全管理权限'),
  none: words("{{dealer}} doesn't have it.", '{{dealer}} 目前没有此权限。'),
  requested: words('They have asked for it and are waiting.', '对方已提出申请，正在等待您的答复。'),
  timed: words('{{dealer}} has it until {{time}}.', '{{dealer}} 拥有此权限，直至 {{time}}。'),
  permanent: words('{{dealer}} has it until you end it.', '{{dealer}} 拥有此权限，直至您终止。'),
  duration: words('For how long, from now', '授权时长（从现在起）'),
  untilEnded: words('Permanently, until I end it', '永久，直至我终止'),
  grant: words('Grant access', '授予权限'),
  decline: words('Decline', '拒绝'),
  end: words('End access now', '立即终止权限'),
  granted: words('Full admin access granted', '已授予完全管理权限'),
  declined: words('Request declined', '已拒绝申请'),
  ended: words('Full admin access ended', '已终止完全管理权限'),
  change: words('Change this at any time', '随时更改此设置'),
};

const badDuration = refusal({
  status: 400,
  code: 'invalid_input',
  wording: words(
    'Choose a time of at most {{days}} days, or permanent access.',
    '请选择不超过 {{days}} 天的时长，或选择永久授权。',
  ),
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
  if (customer.access !== 'full')
    return `${text(wordings.none)} ${customer.accessRequestedAt ? text(wordings.requested) : ''}`;
  return customer.accessExpiresAt
    ? text(wordings.timed, { time: await localTime(visit, customer.accessExpiresAt) })
    : text(wordings.permanent);
}

function choices({ customer, text }: Visit): Html {
  const options = DURATIONS.map(
    ([milliseconds, label]) =>
      html`<option value="${milliseconds / SECOND_MS}">${text(label)}</option>`,
  );
  const otherwise = (answer: 'decline' | 'end'): Html =>
    html`<button class="secondary" name="answer" value="${answer}">
      ${text(wordings[answer])}
    </button>`;
  return form(
    html`<p>${text(ACCESS_TERMS.full)}</p>
      <label>
        ${text(wordings.duration)}
        <select name="seconds">
          ${options}
          <option value="${PERMANENT}">${text(wordings.untilEnded)}</option>
        </select>
      </label>
      <button name="answer" value="grant">${text(wordings.grant)}</button>
      ${customer.accessRequestedAt !== null && otherwise('decline')}
      ${customer.access === 'full' && otherwise('end')}`,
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
  title: wordings.title,
  status,
  show: choices,
  async act(visit) {
    await applyAnswer(visit);
    return undefined;
  },
};

/** The page behind a request's mail. Any answer closes the request, and so ends its links. */
export const accessRequestPage = {
  show: (visit: Visit): Page => pageFor(visit, wordings.requestTitle, choices(visit)),

  async act(visit: Visit): Promise<Page> {
    const outcome = await applyAnswer(visit);
    const customer = await lockCustomer(visit, visit.customer.id);
    return pageFor(
      visit,
      wordings[outcome],
      html`<p>${await status({ ...visit, customer })}</p>
        <p><a href="${CUSTOMER_PAGES.home}">${visit.text(wordings.change)}</a></p>`,
    );
  },
};
