import { z } from 'zod';
import { MAX_SITE_NAME_LENGTH } from '../rules';
import {
  done,
  email,
  id,
  idParams,
  knownEmail,
  line,
  listOperations,
  originalOf,
  requiredLine,
  text,
  timeZone,
} from '../schema';
import type { Operation } from '../schema';
import { name, optional, phone } from './fields';
import { CUSTOMER_FIELD_LENGTHS } from './limits';
import { ACCESS_LEVELS, SITE_HEALTHS } from './states';

const siteInput = z.object({
  name: requiredLine(MAX_SITE_NAME_LENGTH),
  address: optional(line(CUSTOMER_FIELD_LENGTHS.address)),
  timezone: timeZone,
  notes: text(CUSTOMER_FIELD_LENGTHS.notes).optional().describe('Left out, they stay as they are'),
  managers: z
    .array(z.object({ name, email: knownEmail }))
    .optional()
    .describe('Replaces the managers. Each becomes a contact of the customer, matched by email'),
});
export type SiteInput = z.input<typeof siteInput>;

const storedSite = {
  name: z.string(),
  address: z.string().nullable(),
  timezone: z.string(),
  notes: z.string(),
  managers: z.array(z.object({ name: z.string(), email: z.string() })),
};

const site = z.object({
  id,
  ...storedSite,
  customer_id: id,
  customer_name: z.string(),
  health: z.enum(SITE_HEALTHS),
  devices: z.int(),
  devices_online: z.int().nullable().describe('Null while access is restricted'),
  managers: z.array(z.object({ id, name: z.string(), email: z.string() })),
});
export type Site = z.output<typeof site>;

const person = z.object({ name: z.string(), email: z.string(), phone: z.string().nullable() });

const siteDetail = site.extend({
  access: z.enum(ACCESS_LEVELS),
  primary_contact: person,
  managers: z.array(person.extend({ id })),
});
export type SiteDetail = z.output<typeof siteDetail>;

const contactInput = z.object({
  name,
  job_title: optional(line(CUSTOMER_FIELD_LENGTHS.name)),
  email,
  phone,
});
export type ContactInput = z.input<typeof contactInput>;

const storedContact = {
  name: z.string(),
  job_title: z.string().nullable(),
  email: z.string(),
  phone: z.string().nullable(),
};

const contact = z.object({
  id,
  customer_id: id,
  ...storedContact,
  sites: z.array(z.object({ id, name: z.string() })).describe('The sites that they manage'),
});
export type Contact = z.output<typeof contact>;

const byId = { access: 'signedIn', params: idParams } as const;

export const siteOperations = {
  ...listOperations('/cf/v1/dealer-management/sites', {
    of: 'sites',
    access: 'signedIn',
    row: site,
    filters: { id, customerId: id, health: z.enum(SITE_HEALTHS) },
    sorts: ['name'],
    defaultSort: 'name',
  }),
  'GET /cf/v1/dealer-management/sites/{id}': {
    ...byId,
    summary: 'Read a site',
    response: siteDetail,
  },
  'POST /cf/v1/dealer-management/customers/{id}/sites': {
    ...byId,
    summary: 'Add a site',
    access: 'editCustomers',
    body: siteInput,
    response: site,
  },
  'PUT /cf/v1/dealer-management/sites/{id}': {
    ...byId,
    summary: 'Change a site',
    access: 'editCustomers',
    body: siteInput.extend({ original: originalOf(storedSite) }),
    response: site,
  },
  'DELETE /cf/v1/dealer-management/sites/{id}': {
    ...byId,
    summary: 'Delete a site that has no devices and no managers',
    access: 'editCustomers',
    response: done,
  },

  ...listOperations('/cf/v1/dealer-management/contacts', {
    of: "customers' contacts",
    access: 'signedIn',
    row: contact,
    filters: { id, customerId: id },
    sorts: ['name'],
    defaultSort: 'name',
  }),
  'POST /cf/v1/dealer-management/customers/{id}/contacts': {
    ...byId,
    summary: 'Add a contact',
    access: 'editCustomers',
    body: contactInput,
    response: contact,
  },
  'PUT /cf/v1/dealer-management/contacts/{id}': {
    ...byId,
    summary: 'Change a contact',
    access: 'editCustomers',
    body: contactInput.extend({ email: knownEmail, original: originalOf(storedContact) }),
    response: contact,
  },
  'DELETE /cf/v1/dealer-management/contacts/{id}': {
    ...byId,
    summary: 'Delete a contact, who then manages no site',
    access: 'editCustomers',
    response: done,
  },
} as const satisfies Record<string, Operation>;
