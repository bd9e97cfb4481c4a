import { eq } from 'drizzle-orm';
import { only } from '../platform/database/queries';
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

    router.handle('GET /platform/v1/resources', async ({ db }) => ({
      results: await db.select().from(resources).orderBy(resources.position),
    }));

    router.handle('POST /platform/v1/resources', async ({ db, now, body }) =>
      only(
        await db
          .insert(resources)
          .values({ ...body, updatedAt: now })
          .returning(),
      ),
    );

    router.handle('PATCH /platform/v1/resources/{id}', async ({ db, now, params, body }) =>
      found(
        await db
          .update(resources)
          .set({ ...body, updatedAt: now })
          .where(eq(resources.id, params.id))
          .returning(),
      ),
    );

    router.handle('DELETE /platform/v1/resources/{id}', async ({ db, params }) => {
      found(await db.delete(resources).where(eq(resources.id, params.id)).returning());
      return {};
    });
  },
};
