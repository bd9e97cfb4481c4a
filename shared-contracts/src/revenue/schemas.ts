import { z } from 'zod';
import { cents, day, id, timestamp } from '../schema';
import {
  ACCOUNT_STATES,
  CODE_DURATIONS,
  CODE_STATUSES,
  PAYMENT_STATUSES,
  REQUIREMENTS,
  SUBSCRIPTION_STATUSES,
} from './states';

const named = z.object({ id, name: z.string() });

export const month = z
  .string()
  .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
  .describe("Such as 2026-03, in the dealer's billing time zone");

export const plan = z.object({
  id,
  name: z.string(),
  description: z.string(),
  is_default: z.boolean(),
  price: cents.describe('For one camera and one month'),
  platform_rate_bps: z.int().describe('The platform fee, in hundredths of a percent'),
  dealer_net: cents.describe('What the dealer keeps of `price`'),
});
export type Plan = z.output<typeof plan>;

export const paymentAccount = z.object({
  state: z.enum(ACCOUNT_STATES),
  is_closed: z.boolean().describe('It has failed for good, and onboarding makes a new one'),
  requirements: z.array(z.enum(REQUIREMENTS)),
  payments: z.enum(['live', 'test', 'off']).describe('Whether real money moves'),
  time_zone: z.string().nullable().describe('Decides which month a payment belongs to'),
  consent: z
    .object({ version: z.string(), name: z.string(), at: timestamp })
    .nullable()
    .describe('To the current revenue-share terms'),
  enabled_at: timestamp.nullable(),
});
export type PaymentAccount = z.output<typeof paymentAccount>;

export const cameraCheck = {
  cameras_in_service: z.int().describe("The customer's cameras today"),
  is_undersubscribed: z
    .boolean()
    .describe('The next cycle bills fewer cameras than are in service'),
};

const pricedPlan = plan.pick({ id: true, name: true, price: true, platform_rate_bps: true });

export const subscription = z.object({
  id,
  customer: named,
  plan: named,
  price: cents.describe('For one camera and one month, as offered'),
  platform_rate_bps: plan.shape.platform_rate_bps,
  reference: z.string().nullable().describe("The provider's id"),
  status: z.enum(SUBSCRIPTION_STATUSES),
  cameras: z.int(),
  next_cameras: z.int().describe('From the next cycle'),
  next_plan: pricedPlan.describe('From the next cycle'),
  proposed_plan: pricedPlan.nullable().describe("Waits for the customer's answer"),
  ...cameraCheck,
  code: z.string().nullable(),
  is_ending: z.boolean().describe('Cancelled, and running to the end of its period'),
  resumable_by: z.enum(['dealer', 'customer']).nullable().describe('Whoever cancelled it'),
  period_end: timestamp.nullable(),
  next_charge: cents.nullable(),
  next_discount: z
    .object({ amount_off: cents.nullish(), percent_off: z.number().nullish() })
    .nullable()
    .describe("The code's discount, if it covers the next cycle"),
  created_at: timestamp,
});
export type Subscription = z.output<typeof subscription>;

const amounts = {
  gross: cents.describe('Shared revenue: the amount before discounts'),
  discount: cents,
  refunded: cents.describe('Refunds and lost disputes'),
  charged: cents.describe('`gross` - `discount` - `refunded`, and also `platform` + `dealer_net`'),
  platform: cents,
  dealer_net: cents,
};
export type Amounts = Record<keyof typeof amounts, number>;

export const payment = z.object({
  id,
  posted_at: timestamp,
  month,
  status: z.enum(PAYMENT_STATUSES),
  customer: named,
  plan: named,
  subscription_id: z.string().describe("The provider's id"),
  transaction_id: z.string().describe("The provider's id of the charge, refund or invoice"),
  cameras: z.int(),
  code: z.string().nullable(),
  ...amounts,
  is_transfer_pending: z.boolean().describe("`dealer_net` hasn't moved at the provider yet"),
  transfer_id: z.string().nullable().describe("The provider's id of the transfer or its reversal"),
});
export type Payment = z.output<typeof payment>;

export const statement = z.object({
  month,
  rows: z.int(),
  ...amounts,
  recurring: cents.describe('Monthly recurring revenue: what was paid, before any refund'),
  recurring_net: cents.describe("The dealer's part of `recurring`"),
});
export type Statement = z.output<typeof statement>;

export const promotionCode = z.object({
  id,
  code: z.string(),
  amount_off: cents.nullable(),
  percent_off: z.number().nullable(),
  duration: z.enum(CODE_DURATIONS),
  months: z.int().nullable(),
  expires_on: day.nullable().describe("The last day, in the dealer's billing time zone"),
  max_redemptions: z.int().nullable(),
  status: z.enum(CODE_STATUSES),
  uses: z.int().describe('Customers who have paid with it'),
  reserved: z.int().describe('Customers who have entered it and not paid yet'),
  cost: cents.describe('The discounts given so far'),
  created_at: timestamp,
});
export type PromotionCode = z.output<typeof promotionCode>;
