import { customerLinks } from '@portal/shared-contracts/routes';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { countAndExamples, MAX_EXAMPLES, scopeHint, totalRows } from '../../../platform';
import type { AttentionSource, DealerContext } from '../../../platform';
import { customers } from '../tables';
import { isWaitingFor } from './queries';

const findCustomers = ({ db, actor }: DealerContext, condition: SQL) =>
  db
    .select({ name: customers.name, total: totalRows })
    .from(customers)
    .where(and(scopeHint(customers, actor), condition))
    .orderBy(customers.createdAt)
    .limit(MAX_EXAMPLES)
    .then(countAndExamples);

export const stalledInvitations: AttentionSource = {
  id: 'stalled-invitations',
  tone: 'warn',
  link: customerLinks.customers({ waiting: 'stalled_invitation' }),
  gate: 'signedIn',
  text: 'customers:attention.stalled-invitations',
  find: (context) => findCustomers(context, isWaitingFor('stalled_invitation', context.now)),
};

export const endingInstallerAccess: AttentionSource = {
  id: 'ending-installer-access',
  tone: 'warn',
  link: customerLinks.customers({ waiting: 'access_ending' }),
  gate: 'signedIn',
  text: 'customers:attention.ending-access',
  find: (context) => findCustomers(context, isWaitingFor('access_ending', context.now)),
};

export const unfinishedInstallations: AttentionSource = {
  id: 'unfinished-installations',
  tone: 'info',
  link: customerLinks.customers({ stage: 'installing' }),
  gate: 'signedIn',
  text: 'customers:attention.unfinished-installations',
  find: (context) => findCustomers(context, eq(customers.stage, 'installing')),
};
