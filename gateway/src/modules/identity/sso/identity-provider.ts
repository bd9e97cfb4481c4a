import { X509Certificate } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Constants, IdentityProvider } from 'samlify';
import type { IdentityProviderInstance } from 'samlify';
import { html as xml, refusal } from '../../../platform';
import type { Config } from '../../../platform';
import { selfSignedIdentity } from './self-signed';
import type { SigningIdentity } from './self-signed';

const notSetUp = refusal({
  status: 503,
  code: 'sso_not_configured',
  wording: 'identity:sso.not-set-up',
});

async function signingIdentity(config: Config): Promise<SigningIdentity> {
  const { SAML_PRIVATE_KEY: privateKey, SAML_CERTIFICATE: certificate } = config;
  if (privateKey && certificate) return { privateKey, certificate };
  if (!config.demo) throw notSetUp();

  const file = path.join(config.DATA_DIR, 'demo-saml.json');
  if (!existsSync(file)) {
    const identity = await selfSignedIdentity('Kestrel demo');
    mkdirSync(config.DATA_DIR, { recursive: true });
    // Another request may have made one meanwhile, and handed out its certificate.
    if (!existsSync(file)) writeFileSync(file, JSON.stringify(identity), { mode: 0o600 });
  }
  return JSON.parse(readFileSync(file, 'utf8')) as SigningIdentity;
}

export async function identityProvider(config: Config): Promise<IdentityProviderInstance> {
  const { privateKey, certificate } = await signingIdentity(config);
  const { binding, format, names } = Constants.namespace;
  // Written out, because samlify's own builder warns on every call that there is no single logout.
  const metadata = xml`<EntityDescriptor xmlns="${names.metadata}" xmlns:ds="http://www.w3.org/2000/09/xmldsig#" entityID="${config.PUBLIC_URL}/auth/saml/metadata">
  <IDPSSODescriptor WantAuthnRequestsSigned="false" protocolSupportEnumeration="${names.protocol}">
    <KeyDescriptor use="signing">
      <ds:KeyInfo><ds:X509Data><ds:X509Certificate>${new X509Certificate(certificate).raw.toString('base64')}</ds:X509Certificate></ds:X509Data></ds:KeyInfo>
    </KeyDescriptor>
    <NameIDFormat>${format.persistent}</NameIDFormat>
    <NameIDFormat>${format.emailAddress}</NameIDFormat>
    <SingleSignOnService Binding="${binding.redirect}" Location="${config.PUBLIC_URL}/login/sso"/>
    <SingleSignOnService Binding="${binding.post}" Location="${config.PUBLIC_URL}/login/sso"/>
  </IDPSSODescriptor>
</EntityDescriptor>`;
  return IdentityProvider({ metadata: metadata.markup, privateKey });
}
