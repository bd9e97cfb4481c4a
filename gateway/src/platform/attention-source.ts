import type { Gate } from '@portal/shared-contracts/access';
import type { AttentionItem } from '@portal/shared-contracts/dashboard';
import { sql } from 'drizzle-orm';
import { Registry } from './extension';
import type { DealerContext } from './http/context';
import type { Wording } from './wording';

export const MAX_EXAMPLES = 3;

/** One line of the "needs attention" queue. It shows while it finds anything, to whoever passes its gate. */
export interface AttentionSource extends Pick<AttentionItem, 'id' | 'tone' | 'link'> {
  /** That of the screen behind its link. */
  gate: Gate;
  /** What follows the count, such as "sites are down". The count chooses its plural form. */
  text: Wording;
  find: (context: DealerContext) => Promise<{ count: number; examples?: string[] }>;
}

export const attentionSources = new Registry<AttentionSource>();

/** Counts every matching row, however few the limit lets through. */
export const totalRows = sql<number>`(count(*) over ())::int`;

export const countAndExamples = (rows: { name: string; total: number }[]) => ({
  count: rows[0]?.total ?? 0,
  examples: rows.map(({ name }) => name),
});
