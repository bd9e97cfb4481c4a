import { passesGate } from '@portal/shared-contracts/access';
import { RESULTS_PER_KIND } from '@portal/shared-contracts/search';
import type { MoreResults, SearchResult } from '@portal/shared-contracts/search';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { only, searchSources } from '../../../platform';
import type { DealerContext, Feature, SearchSource } from '../../../platform';

/** For each source, the ids of its best matches, and one further that tells whether there are more. */
async function findIds(
  sources: SearchSource[],
  text: string,
  context: DealerContext,
): Promise<string[][]> {
  const lists: SQL[] = [];
  for (const { find } of sources)
    lists.push(sql`array(${await find(text, context)} limit ${RESULTS_PER_KIND + 1})`);
  const { rows } = await context.db.execute<{ found: string[][] }>(
    sql`select json_build_array(${sql.join(lists, sql`, `)}) as found`,
  );
  return only(rows).found;
}

export const searchFeature: Feature = {
  routes(router) {
    router.handle('GET /cf/v1/dealer-management/search', async ({ query, ...context }) => {
      const { actor } = context;
      const sources = searchSources.all().filter(({ gate }) => passesGate(gate, actor));
      const found = await findIds(sources, query.q, context);

      const results: SearchResult[] = [];
      const more: MoreResults[] = [];
      for (const [index, { kind, load, listLink }] of sources.entries()) {
        const ids = found[index] ?? [];
        if (ids.length === 0) continue;
        const records = await load(ids.slice(0, RESULTS_PER_KIND), context);
        records.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
        results.push(...records.map((record) => ({ ...record, kind })));
        if (ids.length > RESULTS_PER_KIND) more.push({ kind, link: listLink(query.q) });
      }
      return { results, more };
    });
  },
};
