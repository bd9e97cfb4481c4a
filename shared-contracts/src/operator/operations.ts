import { z } from 'zod';
import { FLAGS, ROLES } from '../access';
import type { Flag } from '../access';
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_PAGE_SIZE } from '../rules';
import {
  done,
  email,
  id,
  idParams,
  knownEmail,
  language,
  personName,
  requiredLine,
  requiredText,
  saying,
  text,
  timestamp,
  timeZone,
} from '../schema';
import type { Operation } from '../schema';
import { isTppNumber, tppDigits, TPP_PREFIX } from '../session';
import { assignedCustomers, member, members } from '../team/operations';

const tpp = text(32)
  .overwrite((given) => TPP_PREFIX + tppDigits(given))
  .refine(isTppNumber, saying('login.tpp-invalid'))
  .describe('The TPP number, such as TP1234567');
const ofDealer = z.object({ tpp });

const dealer = z.object({
  id,
  tpp_number: z.string(),
  name: z.string(),
  feature_flags: z.record(z.string(), z.boolean()),
  referral: z.string().nullable(),
  created_at: timestamp,
});

const invitee = {
  email,
  first_name: personName,
  last_name: personName,
  lang: language.default('en-US').describe("The invitation's language"),
  timezone: timeZone.default('UTC'),
};
const invited = { invitation_url: z.string().describe('The link that was mailed') };

const staffName = requiredText(254).toLowerCase();
const staffKey = z.object({
  organization: staffName.describe('Whom they work for, such as kestrel or a distributor'),
  username: staffName,
});
const staff = z.object({
  organization: z.string(),
  username: z.string(),
  name: z.string(),
  created_at: timestamp,
});

const masterKey = z.object({
  id,
  ends_with: z.string(),
  note: z.string().nullable(),
  used_by: z.string().nullable().describe('The TPP number of the dealer that it made'),
  created_at: timestamp,
});

const switches = Object.fromEntries(FLAGS.map((flag) => [flag, z.boolean().optional()])) as Record<
  Flag,
  z.ZodOptional<z.ZodBoolean>
>;

/** The operator's calls about accounts. They stand for the sales team's CRM too. */
export const operatorOperations = {
  'POST /platform/v1/dealers': {
    summary: 'Create a dealer, and invite its first admin',
    access: 'operator',
    command: 'create-dealer',
    body: z.object({
      name: requiredLine(MAX_NAME_LENGTH).describe('The business name'),
      ...invitee,
      tpp: tpp.optional().describe('By default a free number is assigned'),
      flags: z.array(z.enum(FLAGS)).optional().describe('The features to turn on; by default all'),
    }),
    response: dealer.extend(invited),
  },
  'GET /platform/v1/dealers': {
    summary: `List the dealers, the newest ${MAX_PAGE_SIZE} at most`,
    access: 'operator',
    command: 'list-dealers',
    query: z.object({ q: text(200).optional().describe('Part of a name or TPP number') }),
    response: z.object({ results: z.array(dealer) }),
  },
  'PUT /platform/v1/dealers/{tpp}/flags': {
    summary: "Turn a dealer's features on or off",
    access: 'operator',
    command: 'set-flags',
    params: ofDealer,
    body: z.strictObject(switches),
    response: dealer,
  },
  'GET /platform/v1/dealers/{tpp}/customers': {
    summary: "List a dealer's customers, to assign them to a technician",
    access: 'operator',
    command: 'list-dealer-customers',
    params: ofDealer,
    response: z.object({ results: z.array(z.object({ id, name: z.string() })) }),
  },

  'GET /platform/v1/dealers/{tpp}/users': {
    summary: "List a dealer's users",
    access: 'operator',
    command: 'list-users',
    params: ofDealer,
    response: members,
  },
  'POST /platform/v1/dealers/{tpp}/users': {
    summary: 'Invite an admin or a technician',
    access: 'operator',
    command: 'invite-user',
    params: ofDealer,
    body: z.object({
      ...invitee,
      role: z.enum(ROLES),
      customer_ids: assignedCustomers.optional().describe('A technician needs at least one'),
    }),
    response: member.extend(invited),
  },
  'POST /platform/v1/users/{id}/invitation': {
    summary: 'Mail an invited user a fresh link',
    access: 'operator',
    command: 'resend-invitation',
    params: idParams,
    response: z.object(invited),
  },
  'PATCH /platform/v1/users/{id}': {
    summary: "Change a user's name, email, role, customers or status",
    access: 'operator',
    command: 'edit-user',
    params: idParams,
    body: z
      .strictObject({
        first_name: personName,
        last_name: personName,
        email: knownEmail,
        role: z.enum(ROLES),
        customer_ids: assignedCustomers.describe("Replaces a technician's customers"),
        status: z.enum(['active', 'inactive', 'suspended', 'locked']),
      })
      .partial(),
    response: member,
  },
  'DELETE /platform/v1/users/{id}': {
    summary: 'Delete a user. Their history stays',
    access: 'operator',
    command: 'delete-user',
    params: idParams,
    response: done,
  },

  'PUT /platform/v1/staff': {
    summary:
      'Let a staff member sign in at /login/admin, with a new password that is shown once, and no second factor yet',
    access: 'operator',
    command: 'save-staff',
    body: staffKey.extend({ name: personName }),
    response: staff.extend({ password: z.string() }),
  },
  'GET /platform/v1/staff': {
    summary: 'List the staff',
    access: 'operator',
    command: 'list-staff',
    response: z.object({ results: z.array(staff) }),
  },
  'DELETE /platform/v1/staff/{organization}/{username}': {
    summary: 'Remove a staff member, which ends their support sessions',
    access: 'operator',
    command: 'remove-staff',
    params: staffKey,
    response: done,
  },

  'POST /platform/v1/master_keys': {
    summary: 'Create a master license key, which is shown once',
    access: 'operator',
    command: 'create-master-key',
    body: z.object({ note: text(MAX_NOTE_LENGTH).optional().describe('Such as whom it is for') }),
    response: masterKey.extend({ key: z.string() }),
  },
  'GET /platform/v1/master_keys': {
    summary: 'List the master license keys',
    access: 'operator',
    command: 'list-master-keys',
    response: z.object({ results: z.array(masterKey) }),
  },
  'DELETE /platform/v1/master_keys/{id}': {
    summary: 'Withdraw an unused master license key, and the applications made with it',
    access: 'operator',
    command: 'revoke-master-key',
    params: idParams,
    response: done,
  },
} as const satisfies Record<string, Operation>;
