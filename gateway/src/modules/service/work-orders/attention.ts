import { workLinks } from '@portal/shared-contracts/routes';
import { and } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { countAndExamples, MAX_EXAMPLES, scopeHint, totalRows } from '../../../platform';
import type { AttentionSource, DealerContext } from '../../../platform';
import { workOrders } from '../tables';
import { isOverdue, isUnplanned, urgency } from './rows';

const findWork = ({ db, actor }: DealerContext, condition: SQL | undefined) =>
  db
    .select({ name: workOrders.title, total: totalRows })
    .from(workOrders)
    .where(and(scopeHint(workOrders, actor), condition))
    .orderBy(urgency, workOrders.number)
    .limit(MAX_EXAMPLES)
    .then(countAndExamples);

export const overdueWork: AttentionSource = {
  id: 'overdue-work',
  tone: 'bad',
  link: workLinks.workOrders({ state: 'overdue' }),
  gate: 'workOrders',
  text: 'service:attention.overdue',
  find: (context) => findWork(context, isOverdue(context.now)),
};

export const unplannedWork: AttentionSource = {
  id: 'unplanned-work',
  tone: 'warn',
  link: workLinks.workOrders({ state: 'unplanned' }),
  gate: 'workOrders',
  text: 'service:attention.unplanned',
  find: (context) => findWork(context, isUnplanned(context.db)),
};
