import { eq } from 'drizzle-orm';
import { found, handleList, only } from '../../../platform';
import type { Feature } from '../../../platform';
import { presentResource, resourceList } from './resource-list';
import { resources } from './tables';

export const discoverFeature: Feature = {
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
