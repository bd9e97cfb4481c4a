import { and, eq, ne } from 'drizzle-orm';
import { found, refusal } from '../../../platform';
import type { Feature } from '../../../platform';
import { samlSites } from './tables';

const entityTaken = refusal({
  status: 409,
  code: 'entity_id_taken',
  field: 'entity_id',
  wording: 'identity:sso.entity-taken',
});

export const ssoFeature: Feature = {
  routes(router) {
    // The XML libraries are slow to load, so they wait for their first use.
    router.handleInSteps('POST /auth/saml/auth', async (context) =>
      (await import('./sign-on')).signOn(context),
    );
    router.handleInSteps('GET /auth/saml/metadata', async ({ config }) => {
      const { identityProvider } = await import('./identity-provider');
      return (await identityProvider(config)).getMetadata();
    });

    router.handle('GET /auth/saml/sites', async ({ db, reply }) => {
      const urls = (await db.select().from(samlSites)).flatMap((site) => site.replyUrls);
      const origins = [...new Set(urls.map((url) => new URL(url).origin))].sort();
      void reply.header('x-form-action', origins.join(' '));
      return { origins };
    });

    router.handle('PUT /platform/v1/saml_sites', async ({ db, body }) => {
      const site = { entityId: body.entity_id, replyUrls: body.reply_urls };
      const rival = and(eq(samlSites.entityId, site.entityId), ne(samlSites.name, body.name));
      if (await db.$count(samlSites, rival)) throw entityTaken();
      await db
        .insert(samlSites)
        .values({ ...site, name: body.name })
        .onConflictDoUpdate({ target: samlSites.name, set: site });
      return body;
    });

    router.handle('GET /platform/v1/saml_sites', async ({ db }) => ({
      results: await db
        .select({
          name: samlSites.name,
          entity_id: samlSites.entityId,
          reply_urls: samlSites.replyUrls,
        })
        .from(samlSites)
        .orderBy(samlSites.name),
    }));

    router.handle('DELETE /platform/v1/saml_sites/{name}', async ({ db, params }) => {
      found(await db.delete(samlSites).where(eq(samlSites.name, params.name)).returning());
      return {};
    });
  },
};
