import { z } from 'zod';
import { MAX_PAGE_SIZE } from '../rules';
import {
  codeText,
  done,
  email,
  id,
  idParams,
  knownEmail,
  language,
  line,
  listOperations,
  originalOf,
  text,
  timeFilters,
  timestamp,
} from '../schema';
import type { Operation } from '../schema';
import { activityEntry } from '../team/operations';
import { accessOperations } from './access-operations';
import { name, optional, phone } from './fields';
import { CUSTOMER_FIELD_LENGTHS } from './limits';
import { siteOperations } from './site-operations';
import {
  ACCESS_LEVELS,
  CUSTOMER_PRIORITIES,
  CUSTOMER_STAGES,
  CUSTOMER_WAITS,
  FULL_ACCESS_STATES,
  INSTALL_STEPS,
} from './states';

const account = z.object({
  name,
  contact_name: name,
  email,
  phone,
  street: optional(line(CUSTOMER_FIELD_LENGTHS.address)),
  city: optional(line(CUSTOMER_FIELD_LENGTHS.name)),
  zip: optional(line(CUSTOMER_FIELD_LENGTHS.zip)),
  state: optional(line(CUSTOMER_FIELD_LENGTHS.name)),
  country: optional(line(CUSTOMER_FIELD_LENGTHS.name)),
  lang: language.optional().describe("The language of the customer's mail and pages"),
  account_number: optional(codeText(CUSTOMER_FIELD_LENGTHS.accountNumber))
    .optional()
    .describe("The dealer's own number for the customer. Left out, it stays as it is"),
  notes: text(CUSTOMER_FIELD_LENGTHS.notes).optional().describe('Left out, they stay as they are'),
  priority: z
    .enum(CUSTOMER_PRIORITIES)
    .optional()
    .describe("Raises or lowers its alerts' severity. Left out, it stays as it is"),
});
export type CustomerAccount = z.input<typeof account>;

const storedAccount = {
  name: z.string(),
  contact_name: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  street: z.string().nullable(),
  city: z.string().nullable(),
  zip: z.string().nullable(),
  state: z.string().nullable(),
  country: z.string().nullable(),
  lang: language,
  account_number: z.string().nullable(),
  notes: z.string(),
  priority: z.enum(CUSTOMER_PRIORITIES),
};

const customer = z.object({
  id,
  ...storedAccount,
  stage: z.enum(CUSTOMER_STAGES),
  install_step: z.enum(INSTALL_STEPS).describe('Where an installation in progress resumes'),
  invited_at: timestamp.nullable().describe('When the latest invitation was sent'),
  invitation_stalled: z.boolean().describe('Its link has expired unused'),
  access: z.enum(ACCESS_LEVELS),
  monitoring_consent: z.boolean(),
  full_access: z.object({
    state: z.enum(FULL_ACCESS_STATES),
    expires_at: timestamp.nullable().describe('Null when access is permanent, or there is none'),
    requested_at: timestamp.nullable().describe('Set while a request is pending'),
  }),
  sites: z.int(),
  cameras: z.int(),
  cameras_online: z.int().nullable().describe('Null while access is restricted'),
  open_alerts: z.int().nullable().describe('Null while access is restricted, or alerts are off'),
  monthly_report: z.boolean().describe('They are mailed their health report each month'),
  technicians: z.array(z.object({ id, name: z.string() })),
  created_at: timestamp,
});
export type Customer = z.output<typeof customer>;

const customerDetail = customer.extend({
  recorders: z.int().describe('Bridges and NVRs'),
  other_devices: z.int().describe('Encoders and IoT sensors'),
});
export type CustomerDetail = z.output<typeof customerDetail>;

const onCustomer = { access: 'signedIn', params: idParams, response: customerDetail } as const;

export const customerOperations = {
  ...listOperations('/cf/v1/dealer-management/customers', {
    of: 'customers',
    access: 'signedIn',
    row: customer,
    filters: {
      id,
      ids: z.array(id).max(MAX_PAGE_SIZE),
      stage: z.enum(CUSTOMER_STAGES),
      access: z.enum(ACCESS_LEVELS),
      waiting: z.enum(CUSTOMER_WAITS),
    },
    sorts: ['name', 'sites', 'cameras', 'open_alerts', 'created_at'],
    defaultSort: 'name',
  }),
  'POST /cf/v1/dealer-management/customers': {
    summary: 'Create a customer, which starts its installation',
    access: 'addCustomers',
    body: account,
    response: customerDetail,
  },
  'GET /cf/v1/dealer-management/customers/{id}': { ...onCustomer, summary: 'Read a customer' },
  'PUT /cf/v1/dealer-management/customers/{id}': {
    ...onCustomer,
    summary: "Change a customer's account. The email is fixed once the invitation is sent",
    access: 'editCustomers',
    body: account.extend({ email: knownEmail, original: originalOf(storedAccount) }),
  },
  'DELETE /cf/v1/dealer-management/customers/{id}': {
    ...onCustomer,
    summary: 'Discard an installation in progress that has no devices',
    access: 'editCustomers',
    response: done,
  },
  'PUT /cf/v1/dealer-management/customers/{id}/installation': {
    ...onCustomer,
    summary: 'Remember the step at which the installation resumes',
    access: 'editCustomers',
    body: z.object({ step: z.enum(INSTALL_STEPS) }),
    response: done,
  },
  'POST /cf/v1/dealer-management/customers/{id}/installation/complete': {
    ...onCustomer,
    summary: 'Complete the installation, which sends the invitation once',
    access: 'editCustomers',
  },
  'POST /cf/v1/dealer-management/customers/{id}/invitation': {
    ...onCustomer,
    summary: 'Send the invitation again',
    access: 'editCustomers',
  },
  'DELETE /cf/v1/dealer-management/customers/{id}/invitation': {
    ...onCustomer,
    summary: 'Withdraw the invitation, which reopens the installation',
    access: 'editCustomers',
  },
  'POST /cf/v1/dealer-management/customer_invitations': {
    summary: 'Send invitations or reminders to the customers that are due one, up to 50 in a call',
    access: 'editCustomers',
    body: z.strictObject({
      send: z.enum(['invitation', 'reminder']),
      customer_ids: z
        .array(id)
        .min(1)
        .max(MAX_PAGE_SIZE)
        .optional()
        .describe('Left out, all of them'),
    }),
    response: z.object({
      sent: z.int(),
      remaining: z.int().describe('Call again while there are any'),
    }),
  },
  ...listOperations('/cf/v1/dealer-management/customer_activity', {
    of: 'the activity that concerns customers',
    access: 'signedIn',
    row: activityEntry,
    filters: { customerId: id, ...timeFilters },
    sorts: ['at'],
    defaultSort: '-at',
  }),
  ...siteOperations,
  ...accessOperations,
} as const satisfies Record<string, Operation>;
