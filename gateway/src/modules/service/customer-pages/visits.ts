import { WORK_STATE_LABELS } from '@portal/shared-contracts/work-orders';
import { and, desc, eq, isNotNull, or } from 'drizzle-orm';
import { html } from '../../../platform';
import type { CustomerAction, Visit } from '../../customers';
import { workOrders } from '../tables';
import { isUnfinished, loadWorkOrders } from '../work-orders/rows';
import { visitTime } from '../work-orders/visit-time';
import { SERVICE_PAGES } from './paths';

const MAX_LISTED = 30;

/** Work that the dealer has only thought of is the dealer's own affair. */
async function visitsOf({ db, customer }: Visit) {
  const isKnown = or(
    eq(workOrders.fromCustomer, true),
    isNotNull(workOrders.startsAt),
    eq(workOrders.state, 'done'),
  );
  const known = await db
    .select({ id: workOrders.id })
    .from(workOrders)
    .where(and(eq(workOrders.customerId, customer.id), isKnown))
    .orderBy(desc(isUnfinished), desc(workOrders.number))
    .limit(MAX_LISTED);
  return loadWorkOrders(
    db,
    known.map(({ id }) => id),
  );
}

export const visitsAction: CustomerAction = {
  path: SERVICE_PAGES.visits,
  title: 'service:pages.visits',
  isFirst: true,

  async status(visit) {
    const [next] = (await visitsOf(visit))
      .filter(({ starts_at, closed_at }) => starts_at && !closed_at)
      .sort((a, b) => Number(a.starts_at) - Number(b.starts_at));
    if (!next) return visit.text('service:pages.visits.none');
    return visit.text('service:pages.visits.next', {
      time: visitTime(next, visit.language),
      site: next.site.name,
    });
  },

  async show(visit) {
    const { language, input, text } = visit;
    const lines = (await visitsOf(visit)).map((order) => {
      const { title, state, site, assignee, starts_at } = order;
      const stage = state === 'open' && starts_at ? 'scheduled' : state;
      const details = [site.name, visitTime(order, language), starts_at && assignee?.name];
      return html`<li>
        <strong>${title}</strong> · ${WORK_STATE_LABELS[stage][language]}<br /><small
          >${details.filter(Boolean).join(' · ')}</small
        >
      </li>`;
    });
    return html`${input.done === 'reported' && html`<p role="status">${text('service:pages.problem.sent')}</p>`}
      <ul class="plain">
        ${lines}
      </ul>`;
  },
};
