import { z } from 'zod';
import { productFields, quantity, sku } from '../licenses/fields';
import { LICENSE_TYPES } from '../licenses/states';
import { MAX_NOTE_LENGTH, MAX_ORDER_CENTS, MAX_REFERENCE_NUMBER_LENGTH } from '../rules';
import {
  cents,
  id,
  idParams,
  listOperations,
  requiredText,
  text,
  timeFilters,
  timestamp,
} from '../schema';
import type { Operation } from '../schema';
import { paymentOperations } from './payment-operations';
import { ORDER_STATES, PAYMENT_MODES } from './states';

const catalogueEntry = z.object({
  id,
  ...productFields,
  msrp: cents,
  partner_price: cents,
  on_sale: z.boolean(),
});
const product = catalogueEntry.extend({
  fits_third_party: z.boolean(),
  available: z.int().describe('Unused stock that the dealer owns already'),
});
export type Product = z.output<typeof product>;

const line = z.object({ ...productFields, quantity: z.int(), unit_price: cents, amount: cents });
const items = z.array(z.strictObject({ sku, quantity })).min(1).max(100);
const remarks = {
  reference_number: text(MAX_REFERENCE_NUMBER_LENGTH).default(''),
  note: text(MAX_NOTE_LENGTH).default(''),
};

const cart = z.object({
  items: z.array(line.extend({ on_sale: z.boolean() })),
  total: cents,
  msrp_total: cents,
  reference_number: z.string(),
  note: z.string(),
  requests: z.int().describe('License requests that paying for this cart will fulfil'),
  unmet_requests: z.int().describe("Requests that it was filled for, and that it won't fulfil"),
  checkout_key: id.describe(
    'An order with this `Idempotency-Key` empties the cart, once it can be paid',
  ),
  payments: z.enum(PAYMENT_MODES),
});
export type Cart = z.output<typeof cart>;

const order = z.object({
  id,
  number: z.string(),
  state: z.enum(ORDER_STATES),
  items: z.array(line),
  total: cents,
  refunded: cents,
  refund_pending: cents.describe("The part of `refunded` that hasn't gone out, or came back"),
  reference_number: z.string(),
  note: z.string(),
  placed_by: z.string(),
  is_test: z.boolean().describe('No real money moves'),
  payment_url: z.string().nullable().describe("The provider's page, while the order is pending"),
  payment_id: z.string().nullable(),
  created_at: timestamp,
  paid_at: timestamp.nullable(),
});
export type Order = z.output<typeof order>;

const price = cents.min(100).max(MAX_ORDER_CENTS);
const skuParams = z.object({ sku });

export const orderOperations = {
  ...paymentOperations,
  ...listOperations('/cf/v1/dealer-management/products', {
    of: 'products on sale',
    access: 'licenseStore',
    row: product,
    filters: { type: z.enum(LICENSE_TYPES) },
    sorts: ['sku', 'partner_price'],
    defaultSort: 'sku',
  }),

  'GET /cf/v1/dealer-management/cart': {
    summary: "Read the caller's cart, at today's prices",
    access: 'licenseStore',
    response: cart,
  },
  'PUT /cf/v1/dealer-management/cart': {
    summary: "Save the cart's reference number and note",
    access: 'licenseStore',
    body: z.strictObject(remarks),
    response: cart,
  },
  'POST /cf/v1/dealer-management/cart/items': {
    summary: 'Make the cart hold at least these quantities, or add them to it',
    access: 'licenseStore',
    body: z.strictObject({
      items,
      add: z.boolean().default(false).describe('Add them to what the cart holds already'),
    }),
    response: cart,
  },
  'PUT /cf/v1/dealer-management/cart/items/{sku}': {
    summary: "Set a product's quantity in the cart",
    access: 'licenseStore',
    params: skuParams,
    body: z.strictObject({ quantity }),
    response: cart,
  },
  'DELETE /cf/v1/dealer-management/cart/items/{sku}': {
    summary: 'Take a product out of the cart',
    access: 'licenseStore',
    params: skuParams,
    response: cart,
  },

  ...listOperations('/cf/v1/dealer-management/orders', {
    of: 'online orders',
    access: 'purchases',
    row: order,
    filters: { state: z.enum(ORDER_STATES), ...timeFilters },
    sorts: ['created_at', 'total'],
    defaultSort: '-created_at',
  }),
  'POST /cf/v1/dealer-management/orders': {
    summary: 'Place an order. Needs an `Idempotency-Key` header; a repeat gives the same order',
    access: 'licenseStore',
    headers: z.object({ 'Idempotency-Key': z.string().min(1).max(255) }),
    body: z.strictObject({ items, ...remarks }),
    response: order,
  },
  'GET /cf/v1/dealer-management/orders/{id}': {
    summary: 'Read an order',
    access: 'purchases',
    params: idParams,
    response: order,
  },
  'POST /cf/v1/dealer-management/orders/{id}/payment': {
    summary: "Get a pending order's payment page, opening one if that failed before",
    access: 'licenseStore',
    params: idParams,
    response: order,
  },
  'POST /cf/v1/dealer-management/orders/{id}/cart': {
    summary: "Put an order's items, remarks and open license requests in the cart again",
    access: 'licenseStore',
    params: idParams,
    response: cart,
  },
  'POST /cf/v1/dealer-management/orders/{id}/cancel': {
    summary: 'Cancel a pending order',
    access: 'purchases',
    params: idParams,
    response: order,
  },

  'GET /platform/v1/products': {
    summary: 'List the catalogue, with what is off sale',
    access: 'operator',
    command: 'list-products',
    response: z.object({ results: z.array(catalogueEntry) }),
  },
  'POST /platform/v1/products': {
    summary: 'Add a product to the catalogue',
    access: 'operator',
    command: 'create-product',
    body: z.strictObject({
      sku: sku.regex(/^[A-Z0-9-]+$/),
      type: z.enum(LICENSE_TYPES),
      years: z.int().min(1).max(10),
      msrp: price,
      partner_price: price,
    }),
    response: catalogueEntry,
  },
  'PATCH /platform/v1/products/{sku}': {
    summary: "Change a product's prices, or take it off sale",
    access: 'operator',
    command: 'update-product',
    params: skuParams,
    body: z.strictObject({ msrp: price, partner_price: price, on_sale: z.boolean() }).partial(),
    response: catalogueEntry,
  },
  'GET /platform/v1/orders': {
    summary: "List a dealer's newest 200 orders",
    access: 'operator',
    command: 'list-orders',
    query: z.object({ tpp: requiredText(20).toUpperCase() }),
    response: z.object({ results: z.array(order) }),
  },
  'POST /platform/v1/orders/{number}/refunds': {
    summary: "Refund an order's available licenses, which become void",
    access: 'operator',
    command: 'refund-order',
    params: z.object({ number: requiredText(20).toUpperCase() }),
    body: z.strictObject({
      reference: requiredText(MAX_REFERENCE_NUMBER_LENGTH).describe(
        'Such as a ticket number. A repeat only sends what has not arrived',
      ),
      sku: sku.optional().describe('Only this product'),
      quantity: quantity.optional().describe('Only so many'),
    }),
    response: z.object({ quantity: z.int(), amount: cents }),
  },
} as const satisfies Record<string, Operation>;
