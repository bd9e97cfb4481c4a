import { z } from 'zod';
import { GATES, ROLES } from '../access';
import { ACTIVITY_LABELS, AUTHOR_KINDS } from '../activity';
import type { ActivityAction } from '../activity';
import { USER_STATUSES } from '../profile';
import { MAX_ASSIGNED_CUSTOMERS, MAX_PAGE_SIZE, USER_PAGE_SIZE } from '../rules';
import {
  done,
  email,
  id,
  idParams,
  language,
  listOperations,
  personName,
  saying,
  timeFilters,
  timestamp,
} from '../schema';
import type { Operation } from '../schema';

export const member = z.object({
  id,
  username: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  status: z.enum(USER_STATUSES),
  customers: z
    .array(z.object({ id, name: z.string() }))
    .describe("A technician's. The other roles see every customer"),
  all_customers: z.boolean().describe('A technician who also gets every new customer'),
  last_sign_in_at: timestamp.nullable(),
  has_second_factor: z.boolean(),
  is_last_admin: z
    .boolean()
    .describe("The only active admin, who can't be suspended or given another role"),
});
export type Member = z.output<typeof member>;

export const members = z.object({ results: z.array(member), total: z.int() });

const noCustomer = saying('technician.customer-required');
export const assignedCustomers = z
  .array(id, noCustomer)
  .min(1, noCustomer)
  .max(MAX_ASSIGNED_CUSTOMERS);

const customerAccess = {
  customer_ids: assignedCustomers.optional().describe('A technician needs it, or `all_customers`'),
  all_customers: z.boolean().optional().describe('Future ones included'),
};

const onMember = { access: 'admin', params: idParams, response: member } as const;

export const activityEntry = z.object({
  id,
  at: timestamp,
  author_kind: z.enum(AUTHOR_KINDS),
  author_name: z.string(),
  action: z.string(),
  summary: z.string().describe("The action, in the request's language"),
  target_name: z.string(),
  customer_id: id.nullable(),
  customer_name: z.string().nullable(),
  address: z
    .string()
    .nullable()
    .describe("The IP address of a team member or an API key. Only in the admins' log"),
});

export const teamOperations = {
  ...listOperations('/cf/v1/dealer-management/technicians', {
    of: "the dealer's users",
    access: 'admin',
    row: member,
    filters: {
      id,
      role: z.enum(ROLES),
      status: z.enum(USER_STATUSES),
      customerId: id,
      secondFactor: z.enum(['on', 'off']),
      passes: z.enum(GATES).describe('Users whose role passes this gate'),
    },
    sorts: ['username', 'last_sign_in_at'],
    defaultSort: 'username',
    pageSize: USER_PAGE_SIZE,
  }),
  'GET /cf/v1/dealer-management/dealers/others': {
    summary: "List the dealer's users other than the caller",
    access: 'admin',
    response: members,
  },
  'POST /cf/v1/dealer-management/technicians': {
    summary: 'Add a user, and mail them an invitation',
    access: 'admin',
    body: z.object({
      first_name: personName,
      last_name: personName,
      email,
      role: z.enum(ROLES).default('dealer_technician').describe('Any other needs proof'),
      ...customerAccess,
      lang: language.optional().describe("The invitation's language; by default the request's"),
    }),
    response: member,
  },
  'POST /cf/v1/dealer-management/technicians/{id}/resend_invitation': {
    ...onMember,
    summary: 'Mail an invited user a fresh link',
  },
  'POST /cf/v1/dealer-management/technicians/{id}/suspend': {
    ...onMember,
    summary: 'Suspend a user, which signs them out everywhere',
  },
  'POST /cf/v1/dealer-management/technicians/{id}/resume': {
    ...onMember,
    summary: 'End a suspension. Someone who never set a password is mailed a new invitation',
  },
  'PUT /cf/v1/dealer-management/technicians/{id}/role': {
    ...onMember,
    summary: 'Give a user another role',
    needsProof: true,
    body: z.strictObject({ role: z.enum(ROLES), ...customerAccess }),
  },
  'PUT /cf/v1/dealer-management/technicians/{id}/all_customers': {
    ...onMember,
    summary:
      "Give a technician every customer, future ones included. Turned off, they keep today's",
    body: z.strictObject({ enabled: z.boolean() }),
  },
  'POST /cf/v1/dealer-management/customer_technicians': {
    summary: 'Change who looks after these customers',
    access: 'admin',
    body: z.strictObject({
      customer_ids: z.array(id).min(1).max(MAX_PAGE_SIZE),
      add_technician_ids: z.array(id).max(MAX_PAGE_SIZE).optional(),
      remove_technician_ids: z.array(id).max(MAX_PAGE_SIZE).optional(),
    }),
    response: done,
  },

  ...listOperations('/cf/v1/dealer-management/activity', {
    of: "the dealer's activity",
    access: 'admin',
    row: activityEntry,
    filters: {
      authorId: id,
      action: z.enum(Object.keys(ACTIVITY_LABELS) as ActivityAction[]),
      customerId: id,
      ...timeFilters,
    },
    sorts: ['at'],
    defaultSort: '-at',
  }),
} as const satisfies Record<string, Operation>;
