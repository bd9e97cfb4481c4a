import { eq } from 'drizzle-orm';
import { found, html, recordActivity, refusal, unscoped } from '../../../platform';
import type { StepsContext } from '../../../platform';
import { accountsWhere } from '../profile/accounts';
import { users } from '../profile/tables';
import { sessions } from '../session/tables';
import { identityProvider } from './identity-provider';
import { readRequest } from './request';
import { signedResponse } from './response';
import { samlSites } from './tables';

const unknownSite = refusal({
  status: 403,
  code: 'saml_site_unknown',
  wording: 'identity:sso.unknown-site',
});
const unknownAddress = refusal({
  status: 403,
  code: 'saml_reply_url_unknown',
  wording: 'identity:sso.unknown-address',
});

/** The document whose form carries the signed response to the site. */
export async function signOn(context: StepsContext<'POST /auth/saml/auth'>): Promise<string> {
  const { actor, body, config, now, query, transaction } = context;
  const provider = await identityProvider(config);
  const asked = await readRequest(provider, body.SAMLRequest);

  const assertion = await transaction(async (db) => {
    const [site] = await db.select().from(samlSites).where(eq(samlSites.entityId, asked.issuer));
    if (!site || (query.sp && ![site.name, site.entityId].includes(query.sp))) throw unknownSite();
    const replyUrl = site.replyUrls.find((url) => url === (asked.replyUrl ?? url));
    if (!replyUrl) throw unknownAddress();

    await recordActivity({ ...context, db }, 'sso.signed-in', { name: site.name });
    const { createdAt: signedInAt } = found(
      await unscoped(db, () => db.select().from(sessions).where(eq(sessions.id, actor.sessionId))),
    );
    const account = found(await accountsWhere(db, eq(users.id, actor.userId)));
    return { ...account, site, request: { ...asked, replyUrl }, signedInAt, now };
  });

  const relayState = body.RelayState ?? query.RelayState;
  return html`<!doctype html>
    <title>Kestrel</title>
    <form method="post" action="${assertion.request.replyUrl}">
      <input
        type="hidden"
        name="SAMLResponse"
        value="${await signedResponse(provider, assertion)}"
      />
      ${relayState && html`<input type="hidden" name="RelayState" value="${relayState}" />`}
    </form>`.markup;
}
