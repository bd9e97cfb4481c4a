import { INSTALLER_WARNING_DAYS } from '@portal/shared-contracts/customers';
import { customerLinks } from '@portal/shared-contracts/routes';
import { HOUR_MS } from '@portal/shared-contracts/rules';
import { and, eq, isNull } from 'drizzle-orm';
import { translate } from '../../../platform';
import type { Context, Task, Wording } from '../../../platform';
import { mailAdmins } from '../../identity';
import { isWaitingFor } from '../accounts/queries';
import { customers } from '../tables';

const MAX_NAMED = 20;

const needsWarning = (now: Date) =>
  and(isWaitingFor('access_ending', now), isNull(customers.accessWarnedAt));

async function warnDealer(context: Context, dealerId: string): Promise<void> {
  const { db, now } = context;
  const ending = await db
    .update(customers)
    .set({ accessWarnedAt: now })
    .where(and(eq(customers.dealerId, dealerId), needsWarning(now)))
    .returning({ name: customers.name });
  if (ending.length === 0) return;

  const names = ending.map(({ name }) => name).sort();
  await mailAdmins(context, dealerId, (language) => {
    const text = (wording: Wording): string =>
      translate(wording, language, { count: names.length, days: INSTALLER_WARNING_DAYS });
    return {
      subject: text('customers:mail.access-ending.subject'),
      paragraphs: [text('customers:mail.access-ending.text')],
      list: names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), '…'] : names,
      action: {
        label: text('customers:mail.access-ending.button'),
        path: customerLinks.customers({ waiting: 'access_ending' }),
      },
    };
  });
}

/** One mail for all the customers that come due together, as those of an import do. */
export const warnOfEndingAccess: Task = {
  name: 'warn-of-ending-installer-access',
  everyMs: HOUR_MS,
  async run({ database, config, jobs, clock }) {
    const now = clock();
    const dealers = await database.db
      .selectDistinct({ id: customers.dealerId })
      .from(customers)
      .where(needsWarning(now));
    for (const { id } of dealers)
      await database.db.transaction((db) => warnDealer({ db, now, config, jobs }, id));
  },
};
