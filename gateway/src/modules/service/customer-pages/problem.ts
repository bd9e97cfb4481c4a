import { cleanLine, MINUTE_MS } from '@portal/shared-contracts/rules';
import { WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import { and, eq } from 'drizzle-orm';
import { html } from '../../../platform';
import type { Html, Wording } from '../../../platform';
import { form, isLiveSite, pageFor, sites, withToken } from '../../customers';
import type { CustomerAction, Visit } from '../../customers';
import { workOrders } from '../tables';
import { tellOfChange } from '../work-orders/notices';
import { openWorkOrder } from '../work-orders/planning';
import { isUnfinished } from '../work-orders/rows';
import { addToTimeline, logChange } from '../work-orders/timeline';
import { SERVICE_PAGES } from './paths';

const MAX_UNFINISHED_REPORTS = 20;
/** These pages run no script, so a double click posts twice. */
const REPEAT_WITHIN_MS = 10 * MINUTE_MS;

const sitesOf = ({ db, customer }: Visit) =>
  db
    .select()
    .from(sites)
    .where(and(eq(sites.customerId, customer.id), isLiveSite))
    .orderBy(sites.name);

async function problemForm(visit: Visit): Promise<Html> {
  const { input, text } = visit;
  const options = (await sitesOf(visit)).map(
    ({ id, name }) =>
      html`<option value="${id}" ${input.site_id === id && 'selected'}>${name}</option>`,
  );
  return form(
    html`<label
        >${text('service:pages.problem.where')}<select name="site_id">
          ${options}
        </select></label
      >
      <label>
        ${text('service:pages.problem.what')}
        <textarea name="problem" rows="5" required maxlength="${WORK_LIMITS.text}">
${input.problem}</textarea>
      </label>
      <button>${text('service:pages.problem.send')}</button>`,
  );
}

function titleOf(description: string): string {
  const line = cleanLine(description);
  const isLong = line.length > WORK_LIMITS.title;
  return isLong ? `${line.slice(0, WORK_LIMITS.title - 1).toWellFormed()}…` : line;
}

/** Gives what is wrong with the report, or nothing once it is stored. */
async function report(visit: Visit): Promise<Wording | undefined> {
  const { db, now, input, customer } = visit;
  const description = (input.problem ?? '').replaceAll('\r\n', '\n').trim();
  const title = titleOf(description);
  const site = (await sitesOf(visit)).find(({ id }) => id === input.site_id);
  if (!site) return 'service:pages.problem.no-site';
  if (!title || description.length > WORK_LIMITS.text) return 'service:pages.problem.no-text';

  const earlier = await db
    .select()
    .from(workOrders)
    .where(
      and(eq(workOrders.customerId, customer.id), eq(workOrders.fromCustomer, true), isUnfinished),
    );
  const isSame = earlier.filter(
    (each) => each.siteId === site.id && each.description === description,
  );
  if (isSame.some(({ createdAt }) => +now - +createdAt < REPEAT_WITHIN_MS)) return undefined;
  if (earlier.length >= MAX_UNFINISHED_REPORTS) return 'service:pages.problem.too-many';

  const order = await openWorkOrder(visit, site.id, { title, description, fromCustomer: true });
  await addToTimeline(visit, order, 'reported');
  await logChange(visit, 'work.reported', order);
  await tellOfChange(visit, undefined, order);
  return undefined;
}

export const problemAction: CustomerAction = {
  path: SERVICE_PAGES.problem,
  title: 'service:pages.problem',
  isFirst: true,

  status: async (visit) =>
    (await sitesOf(visit)).length > 0 ? visit.text('service:pages.problem.status') : undefined,
  show: problemForm,

  async act(visit) {
    const problem = await report(visit);
    if (!problem)
      return { redirect: `${withToken(SERVICE_PAGES.visits, visit.token)}&done=reported` };
    const message = visit.text(problem, { max: WORK_LIMITS.text, reports: MAX_UNFINISHED_REPORTS });
    const content = html`<p role="alert">${message}</p>
      ${await problemForm(visit)}`;
    return { ...pageFor(visit, 'service:pages.problem', content), status: 400 };
  },
};
