import { words } from '@portal/shared-contracts/i18n';
import type { Language, Localized } from '@portal/shared-contracts/i18n';
import type { PaymentMismatch } from '@portal/shared-contracts/orders';
import { and, eq, ne } from 'drizzle-orm';
import { dollars, isDatabaseAway, refusal, Refusal, translate } from '../../../platform';
import type { Services, Wording } from '../../../platform';
import { mismatches } from './tables';

/** Something that only the operator can settle. Its numbers are cents. */
export function mismatch(wording: Wording, values: Record<string, string | number>): Refusal {
  const shown = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? dollars(value, 'en-US') : value,
  ]);
  return refusal({ status: 409, code: 'mismatch', wording })(
    Object.fromEntries(shown) as Record<string, string>,
  );
}

/** Without Stripe's request id, so that the same failure reads the same each time. */
export const reasonOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/^\[req_\w+\] /, '');

function describe(error: unknown): Localized {
  const inWords = (language: Language): string =>
    error instanceof Refusal
      ? translate(error.kind.wording, language, error.values)
      : translate('payments:mismatch.failed', language, { reason: reasonOf(error) });
  return words(inWords('en-US'), inWords('zh-CN'));
}

/**
 * Does the work for each reference that is due, and for those that failed last time. A failure is
 * stored for the operator, and holds up no other. A success clears it.
 */
export async function catchUp(
  { database: { db }, clock, log }: Services,
  subject: PaymentMismatch['subject'],
  due: Iterable<string> | AsyncIterable<string>,
  work: (reference: string) => Promise<unknown>,
): Promise<void> {
  const ofSubject = eq(mismatches.subject, subject);
  const open = await db
    .select()
    .from(mismatches)
    .where(and(ofSubject, eq(mismatches.isDismissed, false)));
  const references = new Set(open.map(({ reference }) => reference));
  for await (const reference of due) references.add(reference);

  for (const reference of references) {
    try {
      await work(reference);
      await db.delete(mismatches).where(and(ofSubject, eq(mismatches.reference, reference)));
    } catch (error) {
      if (isDatabaseAway(error)) throw error;
      const problem = describe(error);
      const news = await db
        .insert(mismatches)
        .values({ subject, reference, problem, foundAt: clock() })
        .onConflictDoUpdate({
          target: [mismatches.subject, mismatches.reference],
          set: { problem, isDismissed: false },
          setWhere: ne(mismatches.problem, problem),
        })
        .returning();
      if (news.length > 0)
        log.warn({ subject, reference, problem: problem['en-US'] }, 'payments do not match');
    }
  }
}
