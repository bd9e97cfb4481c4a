import { eq } from 'drizzle-orm';
import { found } from '../platform/http/refusal';
import { handleList } from '../platform/lists/list';
import type { Domain } from '../platform/services';
import { presentResource, resourceList } from './resource-list';
import { resources } from './tables';

export const discoverDomain: Domain = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/resources', resourceList);

    router.handle('GET /cf/v1/dealer-management/resources/{id}', async ({ db, params, language }) =>
      presentResource(
        found(await db.select().from(resources).where(eq(resources.id, params.id))),
        language,
      ),
    );
  },
};
