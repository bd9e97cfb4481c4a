import { z } from 'zod';
import { cents, done, givenDay, id, idParams, listOperations, requiredText } from '../schema';
import type { Operation } from '../schema';
import { monthEndOperations } from './month-end-operations';
import { revenueOperatorOperations } from './operator-operations';
import {
  month,
  payment,
  paymentAccount,
  plan,
  promotionCode,
  statement,
  subscription,
} from './schemas';
import {
  CODE_DURATIONS,
  CODE_STATUSES,
  MAX_CODE_MONTHS,
  MAX_CODE_REDEMPTIONS,
  MAX_SUBSCRIBED_CAMERAS,
  PAYMENT_STATUSES,
  SUBSCRIPTION_STATUSES,
} from './states';

const access = 'revenue';
const cameras = z.int().min(1).max(MAX_SUBSCRIBED_CAMERAS);
const link = z.object({ url: z.string().describe('Works once') });

const discount = {
  amount_off: cents.min(1).nullish().describe('Cents off each invoice. Give this or `percent_off`'),
  percent_off: z.number().min(0.01).max(100).multipleOf(0.01).nullish(),
};

const accountOperations = {
  'GET /cf/v1/dealer-management/payment_account': {
    summary: 'Read the payment account, the consent, and whether subscription is enabled',
    access,
    response: paymentAccount,
  },
  'POST /cf/v1/dealer-management/payment_account/onboarding': {
    summary: "Get a link to the provider's onboarding, creating the account if there is none",
    needsProof: true,
    access,
    response: link,
  },
  'POST /cf/v1/dealer-management/payment_account/dashboard': {
    summary: "Get a link to the provider's dashboard",
    needsProof: true,
    access,
    response: link,
  },
  'POST /cf/v1/dealer-management/payment_account/refresh': {
    summary: 'Ask the provider how the account stands',
    access,
    response: paymentAccount,
  },
  'POST /cf/v1/dealer-management/payment_account/consent': {
    summary: 'Agree to the revenue-share terms',
    access,
    body: z.strictObject({ version: requiredText(20) }),
    response: paymentAccount,
  },
  'POST /cf/v1/dealer-management/payment_account/enable': {
    summary: 'Enable customer subscription, for good',
    access,
    body: z.strictObject({ irreversible: z.literal(true) }),
    response: paymentAccount,
  },
} as const satisfies Record<string, Operation>;

const subscriptionOperations = {
  ...listOperations('/cf/v1/dealer-management/plans', {
    of: 'subscription plans',
    access,
    row: plan,
    filters: {},
    sorts: ['price', 'name'],
    defaultSort: 'price',
  }),
  ...listOperations('/cf/v1/dealer-management/subscriptions', {
    of: "customers' subscriptions and offers",
    access,
    row: subscription,
    filters: {
      status: z.enum(SUBSCRIPTION_STATUSES),
      customerId: id,
      planId: id,
      codeId: id,
      flag: z.enum(['undersubscribed']),
    },
    sorts: ['created_at', 'customer', 'cameras'],
    defaultSort: '-created_at',
  }),
  'POST /cf/v1/dealer-management/subscriptions': {
    summary: 'Mail a customer an offer to subscribe',
    access,
    body: z.strictObject({ customer_id: id, plan_id: id, cameras }),
    response: z.object({ id }),
  },
  'POST /cf/v1/dealer-management/subscriptions/{id}/remind': {
    summary:
      'Mail the customer again about an offer, a failed payment, a proposed plan or resuming',
    access,
    params: idParams,
    response: done,
  },
  'PUT /cf/v1/dealer-management/subscriptions/{id}/cameras': {
    summary: 'Change the camera count from the next cycle',
    access,
    params: idParams,
    body: z.strictObject({ cameras }),
    response: done,
  },
  'PUT /cf/v1/dealer-management/subscriptions/{id}/plan': {
    summary: 'Propose another plan, which applies from the next cycle once the customer agrees',
    access,
    params: idParams,
    body: z.strictObject({ plan_id: id }),
    response: done,
  },
  'DELETE /cf/v1/dealer-management/subscriptions/{id}/plan': {
    summary: "Withdraw a proposed plan that the customer hasn't answered",
    access,
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/subscriptions/{id}/resume': {
    summary: 'Resume a subscription that the dealer cancelled, before its period ends',
    access,
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/subscriptions/{id}/cancel': {
    summary: 'Cancel a subscription at the end of its period, or withdraw an offer',
    access,
    params: idParams,
    response: done,
  },
} as const satisfies Record<string, Operation>;

const ledgerOperations = {
  ...listOperations('/cf/v1/dealer-management/payments', {
    of: 'subscription payments and refunds',
    access,
    row: payment,
    filters: { month, customerId: id, status: z.enum(PAYMENT_STATUSES) },
    sorts: ['posted_at', 'charged', 'dealer_net'],
    defaultSort: '-posted_at',
  }),
  'GET /cf/v1/dealer-management/statements': {
    summary: "Read each month's totals",
    access,
    response: z.object({
      time_zone: z.string(),
      months: z.array(statement).describe('From the first payment to this month, without gaps'),
    }),
  },
} as const satisfies Record<string, Operation>;

const codeOperations = {
  ...listOperations('/cf/v1/dealer-management/promotion_codes', {
    of: 'promotion codes',
    access,
    row: promotionCode,
    filters: { id, status: z.enum(CODE_STATUSES) },
    sorts: ['created_at', 'code'],
    defaultSort: '-created_at',
  }),
  'POST /cf/v1/dealer-management/promotion_codes': {
    summary: 'Create a promotion code',
    access,
    body: z.strictObject({
      code: requiredText(100),
      ...discount,
      duration: z.enum(CODE_DURATIONS).default('once'),
      months: z.int().min(1).max(MAX_CODE_MONTHS).nullish().describe('For `repeating`'),
      expires_on: givenDay.nullish(),
      max_redemptions: z.int().min(1).max(MAX_CODE_REDEMPTIONS).nullish(),
    }),
    response: promotionCode,
  },
  'POST /cf/v1/dealer-management/promotion_codes/preview': {
    summary: 'Work out one invoice with a discount',
    access,
    body: z.strictObject({
      cameras,
      ...discount,
      amount_off: cents.min(0).nullish(),
      percent_off: z.number().min(0).max(100).multipleOf(0.01).nullish(),
      plan_id: id.optional().describe('The default plan, unless given'),
    }),
    response: statement.pick({ gross: true, discount: true, charged: true, dealer_net: true }),
  },
  'DELETE /cf/v1/dealer-management/promotion_codes/{id}': {
    summary: 'Delete an unused promotion code, or archive a used one',
    access,
    params: idParams,
    response: z.object({ outcome: z.enum(['deleted', 'archived']) }),
  },
} as const satisfies Record<string, Operation>;

export const revenueOperations = {
  ...accountOperations,
  ...subscriptionOperations,
  ...ledgerOperations,
  ...monthEndOperations,
  ...codeOperations,
  ...revenueOperatorOperations,
};
