import { and, eq, ne } from 'drizzle-orm';
import { found, handlePage, refusal } from '../../../platform';
import type { Feature, PageContext } from '../../../platform';
import { samlSites } from './tables';

const entityTaken = refusal({
  status: 409,
  code: 'entity_id_taken',
  field: 'entity_id',
  wording: 'identity:sso.entity-taken',
});

export const ssoFeature: Feature = {
  routes(router, services) {
    // The XML libraries are slow to load, so they wait for their first use.
    router.handleInSteps('POST /auth/saml/auth', async (context) =>
      (await import('./sign-on')).signOn(context),
    );
    router.handleInSteps('GET /auth/saml/metadata', async ({ config }) => {
      const { identityProvider } = await import('./identity-provider');
      return (await identityProvider(config)).getMetadata();
    });

    // The web server brings a POST to /login/sso here.
    const forward = async (context: PageContext) =>
      (await import('./posted-request')).forwardToSignOn(context);
    handlePage(router, services, '/pages/sso', { show: forward, act: forward, anyOrigin: true });

    router.handle('GET /auth/saml/sites', async ({ db, reply }) => {
      const urls = (await db.select().from(samlSites)).flatMap((site) => site.replyUrls);
      const origins = [...new Set(urls.map((url) => new URL(url).origin))].sort();
      // `form-action` also binds the redirects that follow the post, and only the site knows where those go.
      const schemes = new Set(origins.map((origin) => new URL(origin).protocol));
      void reply.header('x-form-action', [...origins, ...schemes].join(' '));
      return { origins };
    });

    router.handle('PUT /platform/v1/saml_sites', async ({ db, body }) => {
      const site = {
        entityId: body.entity_id,
        replyUrls: body.reply_urls,
        nameId: body.name_id,
        attributeNames: body.attribute_names,
      };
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
          name_id: samlSites.nameId,
          attribute_names: samlSites.attributeNames,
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
