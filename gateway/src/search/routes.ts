import { passesGate } from '@portal/shared-contracts/access';
import { SEARCH_KINDS } from '@portal/shared-contracts/search';
import type { SearchResult } from '@portal/shared-contracts/search';
import type { Domain } from '../platform/services';
import { SOURCES } from './sources';

export const searchDomain: Domain = {
  routes(router) {
    router.handle('GET /cf/v1/dealer-management/search', async ({ query, ...work }) => {
      const { actor } = work;
      const results: SearchResult[] = [];
      for (const kind of SEARCH_KINDS) {
        const { gate, isDealersOwn, find } = SOURCES[kind];
        if (!passesGate(gate, actor) || (isDealersOwn && actor.enteredCustomerId)) continue;
        results.push(...(await find(query.q, work)).map((result) => ({ ...result, kind })));
      }
      return { results };
    });
  },
};
