import { cleanEmail } from '@portal/shared-contracts/rules';
import { COMPANY_RETURN_PATH, TEST_STATE_PREFIX } from '@portal/shared-contracts/security';
import * as oidc from 'openid-client';
import { z } from 'zod';
import {
  BlockedAddressError,
  isAllowedException,
  refusal,
  requestOutbound,
  unseal,
} from '../../../platform';
import type { Config, Refusal } from '../../../platform';
import type { Checks, Identity } from './progress';
import type { Provider } from './tables';

const privateAddress = refusal({
  status: 400,
  code: 'provider_address_private',
  field: 'issuer',
  wording: 'identity:company.private-address',
});
const notHttps = refusal({
  status: 400,
  code: 'invalid_input',
  field: 'issuer',
  wording: 'identity:company.not-https',
});
const providerFailed = refusal({
  status: 424,
  code: 'provider_failed',
  wording: 'identity:company.provider-failed',
});

const MAX_REASON_LENGTH = 300;

const claims = z.object({
  sub: z.string().regex(/^[ -~]{1,255}$/),
  email: z.string().optional(),
  email_verified: z.unknown().optional(),
  // Entra ID often gives only this.
  preferred_username: z.string().optional(),
});

export const redirectUri = (config: Config): string => config.PUBLIC_URL + COMPANY_RETURN_PATH;

/** Every address that the provider names goes through the guard too. */
const guardedFetch =
  (config: Config): oidc.CustomFetch =>
  async (url, { method, headers, body }) => {
    const {
      status,
      text,
      headers: answered,
    } = await requestOutbound(
      {
        method: method === 'POST' ? 'POST' : 'GET',
        url,
        headers,
        body: body instanceof URLSearchParams ? body.toString() : undefined,
      },
      config.OUTBOUND_ALLOW,
    );
    return new Response(text, {
      status,
      headers: { 'content-type': answered['content-type'] ?? '' },
    });
  };

/** In the provider's own words where it gave any, since those tell an admin what to correct. */
function refusalFor(error: unknown): Refusal {
  const failure = error as Error & { error?: string; error_description?: string };
  if ([failure, failure.cause].some((cause) => cause instanceof BlockedAddressError))
    return privateAddress();
  const cause = failure.cause instanceof Error ? failure.cause : failure;
  const reason = failure.error_description ?? failure.error ?? cause.message;
  return providerFailed({ reason: reason.slice(0, MAX_REASON_LENGTH) });
}

/** Plain http is only for a provider on the operator's own network. */
function issuerUrl(config: Config, issuer: string): URL {
  const url = URL.parse(issuer);
  const isOwn = url?.protocol === 'http:' && isAllowedException(url, config.OUTBOUND_ALLOW);
  if (!url || (url.protocol !== 'https:' && !isOwn) || url.username || url.password)
    throw notHttps();
  return url;
}

async function withClient<Result>(
  config: Config,
  { issuer, clientId, sealedSecret }: Pick<Provider, 'issuer' | 'clientId' | 'sealedSecret'>,
  run: (client: oidc.Configuration) => Result | Promise<Result>,
): Promise<Result> {
  const url = issuerUrl(config, issuer);
  try {
    const { secret } = await unseal<{ secret: string }>(config, sealedSecret);
    const client = await oidc.discovery(url, clientId, secret, oidc.ClientSecretPost(secret), {
      [oidc.customFetch]: guardedFetch(config),
      execute: [
        oidc.enableNonRepudiationChecks,
        ...(url.protocol === 'http:' ? [oidc.allowInsecureRequests] : []),
      ],
    });
    return await run(client);
  } catch (error) {
    throw refusalFor(error);
  }
}

/** The issuer as the provider itself spells it, since an admin may paste the address of its metadata. */
export const discoverIssuer = (
  config: Config,
  provider: Pick<Provider, 'issuer' | 'clientId' | 'sealedSecret'>,
): Promise<string> => withClient(config, provider, (client) => client.serverMetadata().issuer);

export function beginAtProvider(
  config: Config,
  provider: Provider,
  isTest: boolean,
): Promise<{ url: string; checks: Checks }> {
  const checks = {
    state: (isTest ? TEST_STATE_PREFIX : '') + oidc.randomState(),
    nonce: oidc.randomNonce(),
    codeVerifier: oidc.randomPKCECodeVerifier(),
  };
  return withClient(config, provider, async (client) => {
    const { href } = oidc.buildAuthorizationUrl(client, {
      redirect_uri: redirectUri(config),
      scope: 'openid email profile',
      state: checks.state,
      nonce: checks.nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(checks.codeVerifier),
      code_challenge_method: 'S256',
    });
    return { url: href, checks };
  });
}

export function identityFrom(
  config: Config,
  provider: Provider,
  query: string,
  checks: Checks,
): Promise<Identity> {
  const returnedTo = Object.assign(new URL(redirectUri(config)), { search: query });
  return withClient(config, provider, async (client) => {
    const tokens = await oidc.authorizationCodeGrant(client, returnedTo, {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.codeVerifier,
    });
    let person = claims.parse(tokens.claims());
    // A provider may leave the email out of the token.
    if (!person.email && !person.preferred_username)
      person = claims.parse(await oidc.fetchUserInfo(client, tokens.access_token, person.sub));

    const emails = person.email_verified === false ? [] : [person.email, person.preferred_username];
    return {
      subject: person.sub,
      emails: emails.flatMap((email) => (email ? cleanEmail(email) : [])),
    };
  });
}
