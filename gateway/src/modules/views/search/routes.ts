import { passesGate } from '@portal/shared-contracts/access';
import type { SearchResult } from '@portal/shared-contracts/search';
import { searchSources } from '../../../platform';
import type { Feature } from '../../../platform';

export const searchFeature: Feature = {
  routes(router) {
    router.handle('GET /cf/v1/dealer-management/search', async ({ query, ...context }) => {
      const { actor } = context;
      const results: SearchResult[] = [];
      for (const { kind, gate, isDealersOwn, find } of searchSources.all()) {
        if (!passesGate(gate, actor) || (isDealersOwn && actor.enteredCustomerId)) continue;
        results.push(...(await find(query.q, context)).map((result) => ({ ...result, kind })));
      }
      return { results };
    });
  },
};
