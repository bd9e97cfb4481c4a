import { passesGate } from '@portal/shared-contracts/access';
import { RESULTS_PER_KIND } from '@portal/shared-contracts/search';
import type { MoreResults, SearchResult } from '@portal/shared-contracts/search';
import { searchSources } from '../../../platform';
import type { Feature } from '../../../platform';

export const searchFeature: Feature = {
  routes(router) {
    router.handle('GET /cf/v1/dealer-management/search', async ({ query, ...context }) => {
      const { actor } = context;
      const results: SearchResult[] = [];
      const more: MoreResults[] = [];
      for (const { kind, gate, isDealersOwn, listLink, find } of searchSources.all()) {
        if (!passesGate(gate, actor) || (isDealersOwn && actor.enteredCustomerId)) continue;
        const found = await find(query.q, context);
        results.push(...found.slice(0, RESULTS_PER_KIND).map((result) => ({ ...result, kind })));
        if (found.length > RESULTS_PER_KIND) more.push({ kind, link: listLink(query.q) });
      }
      return { results, more };
    });
  },
};
