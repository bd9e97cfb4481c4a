import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { Constants, ServiceProvider } from 'samlify';
import type { IdentityProviderInstance } from 'samlify';
import { html as xml } from '../../../platform';
import type { Account } from '../profile/accounts';
import type { SamlRequest } from './request';
import type { samlSites } from './tables';

// Under another name, so that the formatter leaves the XML alone. Its escaping suits XML too.

const VALID_FOR_MS = 5 * MINUTE_MS;
/** For a site whose clock is behind ours. */
const CLOCK_SKEW_MS = MINUTE_MS;
const SAML = 'urn:oasis:names:tc:SAML:2.0';

export interface Assertion extends Account {
  site: typeof samlSites.$inferSelect;
  request: Required<SamlRequest>;
  signedInAt: Date;
  now: Date;
}

/** XML can't hold control characters, and its readers disagree about line breaks. */
const plain = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\uFFFE\uFFFF]+/gu, ' ');

function responseXml(id: string, issuer: string, assertion: Assertion): string {
  const { user, dealer, site, request, signedInAt, now } = assertion;
  const names: Partial<Record<string, string>> = site.attributeNames;
  const nameId =
    site.nameId === 'email'
      ? xml`<saml:NameID Format="${Constants.namespace.format.emailAddress}">${user.email}</saml:NameID>`
      : xml`<saml:NameID Format="${Constants.namespace.format.persistent}">${user.id}</saml:NameID>`;
  const fromNow = (offsetMs: number): string => new Date(now.getTime() + offsetMs).toISOString();
  const attributes = Object.entries({
    email: user.email,
    username: user.username,
    first_name: user.firstName,
    last_name: user.lastName,
    role: user.role,
    tpp_number: dealer.tppNumber,
    organization: dealer.name,
  }).map(
    ([name, value]) =>
      xml`<saml:Attribute Name="${names[name] ?? name}"><saml:AttributeValue>${plain(value)}</saml:AttributeValue></saml:Attribute>`,
  );

  return xml`<samlp:Response xmlns:samlp="${SAML}:protocol" xmlns:saml="${SAML}:assertion" ID="${id}" Version="2.0" IssueInstant="${fromNow(0)}" Destination="${request.replyUrl}" InResponseTo="${request.id}">
  <saml:Issuer>${issuer}</saml:Issuer>
  <samlp:Status><samlp:StatusCode Value="${SAML}:status:Success"/></samlp:Status>
  <saml:Assertion ID="_${randomUUID()}" Version="2.0" IssueInstant="${fromNow(0)}">
    <saml:Issuer>${issuer}</saml:Issuer>
    <saml:Subject>
      ${nameId}
      <saml:SubjectConfirmation Method="${SAML}:cm:bearer">
        <saml:SubjectConfirmationData NotOnOrAfter="${fromNow(VALID_FOR_MS)}" Recipient="${request.replyUrl}" InResponseTo="${request.id}"/>
      </saml:SubjectConfirmation>
    </saml:Subject>
    <saml:Conditions NotBefore="${fromNow(-CLOCK_SKEW_MS)}" NotOnOrAfter="${fromNow(VALID_FOR_MS)}">
      <saml:AudienceRestriction><saml:Audience>${request.issuer}</saml:Audience></saml:AudienceRestriction>
    </saml:Conditions>
    <saml:AuthnStatement AuthnInstant="${signedInAt.toISOString()}">
      <saml:AuthnContext><saml:AuthnContextClassRef>${SAML}:ac:classes:PasswordProtectedTransport</saml:AuthnContextClassRef></saml:AuthnContext>
    </saml:AuthnStatement>
    <saml:AttributeStatement>${attributes}</saml:AttributeStatement>
  </saml:Assertion>
</samlp:Response>`.markup;
}

/** In base64, with both the assertion and the whole response signed. */
export async function signedResponse(
  provider: IdentityProviderInstance,
  assertion: Assertion,
): Promise<string> {
  const { issuer, replyUrl } = assertion.request;
  const site = ServiceProvider({
    entityID: issuer,
    wantAssertionsSigned: true,
    wantMessageSigned: true,
    signatureConfig: {
      prefix: 'ds',
      location: { reference: "/*/*[local-name(.)='Issuer']", action: 'after' },
    },
    assertionConsumerService: [{ Binding: Constants.namespace.binding.post, Location: replyUrl }],
  });
  const id = `_${randomUUID()}`;
  const context = responseXml(id, provider.entityMeta.getEntityID(), assertion);
  // Our own template, because samlify's has no AuthnStatement.
  const customTagReplacement = () => ({ id, context });
  return (
    await provider.createLoginResponse(site, { extract: {} }, 'post', {}, { customTagReplacement })
  ).context;
}
