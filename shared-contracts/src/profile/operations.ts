import { z } from 'zod';
import { ROLES } from '../access';
import {
  id,
  idParams,
  knownEmail,
  language,
  originalOf,
  personName,
  phoneText,
  requiredText,
  timestamp,
  timeZone,
} from '../schema';
import type { Operation } from '../schema';

const temperatureUnit = z.enum(['celsius', 'fahrenheit']);

const storedDetails = {
  first_name: z.string(),
  last_name: z.string(),
  lang: language.nullable().describe('Null until the user picks a language'),
  timezone: z.string(),
  temperature_unit: temperatureUnit,
};

const profile = z.object({
  id,
  username: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  ...storedDetails,
  contact: z.object({ first_name: z.string(), last_name: z.string() }),
  support_session: z
    .object({ staff_name: z.string(), expires_at: timestamp })
    .nullable()
    .describe("Set while platform staff look, read-only, through this user's eyes"),
});
export type Profile = z.output<typeof profile>;

const organization = z.object({
  id,
  name: z.string(),
  tpp_number: z.string(),
  feature_flags: z.record(z.string(), z.boolean()),
  logo_url: z.string().nullable(),
  demo: z.boolean().describe('True when everything shown is demo data'),
  staged_releases: z
    .record(
      z.string(),
      z.looseObject({ version: z.string(), manifest: z.string(), contract: z.string() }),
    )
    .optional()
    .describe('The versions that this dealer gets in place of those in /remotes.json, by remote'),
});
export type Organization = z.output<typeof organization>;

const supportContact = z.object({
  support_first_name: z.string(),
  support_last_name: z.string(),
  support_email: z.string(),
  support_phone: z.string(),
});
export type SupportContact = z.output<typeof supportContact>;

const hintKey = z.enum(['upload_photo']);
const hintRecord = z.object({
  product: requiredText(32),
  client: requiredText(32),
  hint_key: hintKey,
  actions: z.object({ allow: z.boolean().describe('True once the user has dismissed the hint') }),
});

export const profileOperations = {
  'GET /api/v1/organization/organizations': {
    summary: "Read the user's organization and its feature flags",
    access: 'signedIn',
    response: z.object({ results: z.array(organization), total: z.int() }),
  },
  'GET /cf/v1/dealer-management/dealers/me': {
    summary: "Read the user's profile",
    access: 'signedIn',
    response: profile,
  },
  'PUT /api/v1/user/users/{id}': {
    summary: "Change the user's own profile",
    access: 'signedIn',
    params: idParams,
    body: z
      .strictObject({
        first_name: personName,
        last_name: personName,
        lang: language,
        timezone: timeZone,
        temperature_unit: temperatureUnit,
      })
      .partial()
      .extend({ original: originalOf(storedDetails) }),
    response: profile,
  },
  'GET /api/v1/web/meta/get_timezones': {
    summary: 'List the time zones, each as its name and its present offset',
    access: 'public',
    response: z.array(z.tuple([z.string(), z.string()])),
  },
  'GET /cf/v1/dealer-management/tpp_config': {
    summary: 'Read the support contact that customers are given',
    access: 'signedIn',
    response: supportContact,
  },
  'PUT /cf/v1/dealer-management/tpp_config': {
    summary: 'Change the support contact',
    access: 'admin',
    body: z.object({
      support_first_name: personName,
      support_last_name: personName,
      support_email: knownEmail,
      support_phone: phoneText(32),
      original: originalOf(supportContact.shape),
    }),
    response: supportContact,
  },
  'GET /bw/v1/user_hint_record/user_hint_records': {
    summary: 'Read what the user did with a hint',
    access: 'signedIn',
    query: z.object({ hint_key: hintKey }),
    response: z.object({ results: z.array(hintRecord.extend({ id })), total: z.int() }),
  },
  'POST /bw/v1/user_hint_record/user_hint_records': {
    summary: 'Record what the user did with a hint',
    access: 'signedIn',
    body: hintRecord,
    response: hintRecord.extend({ id }),
  },
} as const satisfies Record<string, Operation>;
