import { z } from 'zod';
import { ROLES } from '../access';
import { id, idParams, language, requiredText, timeZone } from '../schema';
import type { Operation } from '../schema';

const temperatureUnit = z.enum(['celsius', 'fahrenheit']);

const profile = z.object({
  id,
  username: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  first_name: z.string(),
  last_name: z.string(),
  lang: language.nullable().describe('Null until the user picks a language'),
  timezone: z.string(),
  temperature_unit: temperatureUnit,
  contact: z.object({ first_name: z.string(), last_name: z.string() }),
});
export type Profile = z.output<typeof profile>;

const organization = z.object({
  id,
  name: z.string(),
  tpp_number: z.string(),
  feature_flags: z.record(z.string(), z.boolean()),
  demo: z.boolean().describe('True when everything shown is demo data'),
});
export type Organization = z.output<typeof organization>;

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
        first_name: requiredText(100),
        last_name: requiredText(100),
        lang: language,
        timezone: timeZone,
        temperature_unit: temperatureUnit,
      })
      .partial(),
    response: profile,
  },
} as const satisfies Record<string, Operation>;
