import { MAX_PAGE_SIZE, SECOND_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { found, gauges, inLanguage } from '../../../platform';
import type { Router } from '../../../platform';
import { assertPaymentsOn } from '../choose-provider';
import { lastRun, reconcile } from './reconcile';
import { mismatches } from './tables';

const isOpen = eq(mismatches.isDismissed, false);

export function measureReconciliation(): void {
  gauges.add(
    {
      name: 'payment_mismatches',
      help: "What reconciling with the payment provider couldn't settle",
      read: ({ db }) => db.$count(mismatches, isOpen),
    },
    {
      name: 'reconciliation_age_seconds',
      help: 'How long ago the last complete reconciliation started',
      async read({ db, config, now }) {
        const { checkedAt = now } = (await lastRun(db, config)) ?? {};
        return (now.getTime() - checkedAt.getTime()) / SECOND_MS;
      },
    },
  );
}

export function handleReconciliation(router: Router): void {
  router.handle('POST /platform/v1/reconciliations', async ({ db, jobs, config, body }) => {
    assertPaymentsOn(config);
    await jobs.enqueue(db, reconcile, { isRequested: true, since: body.since });
    return {};
  });

  router.handle('GET /platform/v1/payment_mismatches', async ({ db, config, language }) => ({
    checked_at: (await lastRun(db, config))?.checkedAt ?? null,
    total: await db.$count(mismatches, isOpen),
    results: await db
      .select({
        id: mismatches.id,
        subject: mismatches.subject,
        reference: mismatches.reference,
        problem: inLanguage(mismatches.problem, language),
        found_at: mismatches.foundAt,
      })
      .from(mismatches)
      .where(isOpen)
      .orderBy(mismatches.foundAt, mismatches.id)
      .limit(MAX_PAGE_SIZE),
  }));

  router.handle('DELETE /platform/v1/payment_mismatches/{id}', async ({ db, params }) => {
    found(
      await db
        .update(mismatches)
        .set({ isDismissed: true })
        .where(eq(mismatches.id, params.id))
        .returning(),
    );
    return {};
  });
}
