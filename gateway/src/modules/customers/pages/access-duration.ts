import { MAX_TIMED_ACCESS_DAYS } from '@portal/shared-contracts/customers';
import { DAY_MS, HOUR_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { html, refusal } from '../../../platform';
import type { Html } from '../../../platform';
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

/** When the timed access that is running ends, in epoch milliseconds. */
export const runningEnd = ({ customer }: Visit): number | undefined =>
  customer.access === 'full' ? customer.accessExpiresAt?.getTime() : undefined;

/** During timed access, the form names the end that it adds to, so a double click adds once. */
export function durationField(visit: Visit): Html {
  const { text } = visit;
  const end = runningEnd(visit);
  const options = DURATIONS.map(
    ([milliseconds, label]) =>
      html`<option value="${milliseconds / SECOND_MS}">${text(label)}</option>`,
  );
  return html`${end && html`<input type="hidden" name="after" value="${end}" />`}
    <label>
      ${text(end ? 'customers:full-access.duration.longer' : 'customers:full-access.duration.label')}
      <select name="seconds">
        ${options}
        <option value="${PERMANENT}">${text('customers:full-access.duration.permanent')}</option>
      </select>
    </label>`;
}

/** Null for permanent access. More time, offered or asked for, never shortens what is running. */
export function chosenEnd(visit: Visit): Date | null {
  const { input, now, customer } = visit;
  if (input.seconds === PERMANENT) return null;
  const duration = Number(input.seconds) * SECOND_MS;
  const isMoreTime = input.after !== undefined || customer.accessRequestedAt !== null;
  const kept = isMoreTime ? runningEnd(visit) : undefined;
  const end = kept
    ? Math.max(kept, Math.min(kept, Number(input.after ?? kept)) + duration)
    : now.getTime() + duration;
  if (!(duration > 0 && end <= now.getTime() + MAX_TIMED_ACCESS_DAYS * DAY_MS))
    throw badDuration({ days: MAX_TIMED_ACCESS_DAYS });
  return new Date(end);
}
