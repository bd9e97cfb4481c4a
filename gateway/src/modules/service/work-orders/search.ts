import { workLinks } from '@portal/shared-contracts/routes';
import { WORK_STATE_LABELS } from '@portal/shared-contracts/work-orders';
import { and, sql } from 'drizzle-orm';
import { detailLine, scopeHint } from '../../../platform';
import type { SearchSource } from '../../../platform';
import { workOrders } from '../tables';
import { mentions } from './list';
import { isUnfinished, loadWorkOrders } from './rows';

export const workOrderSearch: SearchSource = {
  kind: 'work_order',
  gate: 'workOrders',
  listLink: (q) => workLinks.workOrders({ q }),
  find: (text, context) => sql`select ${workOrders.id} from ${workOrders}
    where ${and(scopeHint(workOrders, context.actor), mentions(text, context))}
    order by ${isUnfinished} desc, ${workOrders.number} desc`,
  async load(ids, { db, language }) {
    const orders = await loadWorkOrders(db, ids);
    return orders.map(({ id, number, title, state, customer, site }) => ({
      id,
      title: `${number} ${title}`,
      detail: detailLine(WORK_STATE_LABELS[state][language], customer.name, site.name),
      link: workLinks.workOrder(id),
    }));
  },
};
