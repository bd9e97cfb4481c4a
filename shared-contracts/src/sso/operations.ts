import { z } from 'zod';
import { done, requiredText, text } from '../schema';
import type { Operation } from '../schema';

const relayState = z.string().max(2048).optional();
const siteName = text(64).regex(/^[a-z\d-]+$/);

const ATTRIBUTES = [
  'email',
  'username',
  'first_name',
  'last_name',
  'role',
  'tpp_number',
  'organization',
] as const;

const site = z.object({
  name: siteName.describe('Lower-case letters, digits and dashes. The `sp` of /login/sso'),
  // A URI is ASCII, and only so do 1,024 characters fit in its index.
  entity_id: requiredText(1024)
    .regex(/^[ -~]*$/)
    .describe("The Issuer of the site's requests, in ASCII"),
  reply_urls: z
    .array(z.url({ protocol: /^https?$/, hostname: /^[a-z\d.-]+$/ }))
    .min(1)
    .max(10)
    .describe('The only addresses that get assertions. The first is the default'),
  name_id: z
    .enum(['user_id', 'email'])
    .default('user_id')
    .describe('What the site gets as NameID. Google needs `email`'),
  attribute_names: z
    .partialRecord(z.enum(ATTRIBUTES), z.string().regex(/^[!-~]{1,256}$/))
    .default({})
    .describe(
      'Other names for the attributes, such as the full URI that Entra ID needs for `email`',
    ),
});

const savedSite = site.extend({ entity_id: z.string() });
export type SamlSite = z.output<typeof savedSite>;

export const ssoOperations = {
  'POST /auth/saml/auth': {
    summary: "Answer a partner site's SAML request, with a document whose form posts the response",
    access: 'ownAccount',
    query: z.object({
      sp: text(1024).optional().describe("The site's name or entity id"),
      platform: z.literal('web').optional(),
      RelayState: relayState,
    }),
    body: z.object({ SAMLRequest: requiredText(65_536), RelayState: relayState }),
    produces: 'text/html',
    response: z.string(),
  },
  'GET /auth/saml/metadata': {
    summary: "Read the identity provider's metadata",
    access: 'public',
    produces: 'application/xml',
    response: z.string(),
  },
  'GET /auth/saml/sites': {
    summary: 'List the origins that /login/sso may post to, also in the header `x-form-action`',
    access: 'public',
    response: z.object({ origins: z.array(z.string()) }),
  },

  'PUT /platform/v1/saml_sites': {
    summary: 'Register a partner site for single sign-on, or change it',
    access: 'operator',
    command: 'save-saml-site',
    body: site,
    response: savedSite,
  },
  'GET /platform/v1/saml_sites': {
    summary: 'List the partner sites',
    access: 'operator',
    command: 'list-saml-sites',
    response: z.object({ results: z.array(savedSite) }),
  },
  'DELETE /platform/v1/saml_sites/{name}': {
    summary: 'Remove a partner site',
    access: 'operator',
    command: 'remove-saml-site',
    params: z.object({ name: siteName }),
    response: done,
  },
} as const satisfies Record<string, Operation>;
