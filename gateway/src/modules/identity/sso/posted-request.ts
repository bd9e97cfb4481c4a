import { deflateRawSync } from 'node:zlib';
import { html as xml } from '../../../platform';
import type { PageAnswer, PageContext } from '../../../platform';
import { identityProvider } from './identity-provider';
import { readRequest } from './request';

const SAML = 'urn:oasis:names:tc:SAML:2.0';

/**
 * Turns a posted request into a visit to /login/sso. A posted one is often signed, and too long for
 * an address, so only the parts that the answer needs go on.
 */
export async function forwardToSignOn({ config, input, now }: PageContext): Promise<PageAnswer> {
  const provider = await identityProvider(config);
  const { id, issuer, replyUrl } = await readRequest(provider, input.SAMLRequest ?? '');
  const replyTo = replyUrl && xml`AssertionConsumerServiceURL="${replyUrl}"`;
  const request = xml`<AuthnRequest xmlns="${SAML}:protocol" ID="${id}" Version="2.0" IssueInstant="${now.toISOString()}" ${replyTo}><Issuer xmlns="${SAML}:assertion">${issuer}</Issuer></AuthnRequest>`;

  const query = new URLSearchParams({
    SAMLRequest: deflateRawSync(request.markup).toString('base64'),
    ...(input.sp && { sp: input.sp }),
    ...(input.RelayState && { RelayState: input.RelayState }),
  });
  return { redirect: `/login/sso?${query.toString()}` };
}
