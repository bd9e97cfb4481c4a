import { z } from 'zod';
import { codeText, done, requiredText } from '../schema';
import type { Operation } from '../schema';
import { testResult } from './fields';
import { CONTACT_METHODS, MAX_ADDRESS_LENGTH } from './states';

const contactMethods = z.object({
  email: z.string(),
  sms: z.object({
    is_available: z.boolean().describe('False if the operator has set up no SMS service'),
    number: z.string().nullable().describe('The verified number'),
    unverified_number: z.string().nullable().describe('Waits for the code that was sent to it'),
  }),
  push: z.object({
    public_key: z.string().describe("The `applicationServerKey` for a browser's subscription"),
    browsers: z.array(z.string()).describe("The SHA-256 of each subscription's endpoint, in hex"),
  }),
});
export type ContactMethods = z.output<typeof contactMethods>;

export const contactOperations = {
  'GET /cf/v1/dealer-management/contact_methods': {
    summary: 'How the signed-in user can be reached',
    access: 'ownAccount',
    response: contactMethods,
  },
  'POST /cf/v1/dealer-management/contact_methods/test': {
    summary: 'Send the signed-in user a test, and wait for the result',
    access: 'ownAccount',
    body: z.object({ method: z.enum(CONTACT_METHODS) }),
    response: testResult,
  },
  'POST /cf/v1/dealer-management/contact_methods/sms': {
    summary: 'Send a code to a mobile number, to verify it',
    access: 'ownAccount',
    body: z.object({ number: codeText(40).min(1) }),
    response: done,
  },
  'POST /cf/v1/dealer-management/contact_methods/sms/confirm': {
    summary: 'Verify the mobile number with its code',
    access: 'ownAccount',
    body: z.object({ code: codeText(20).min(1) }),
    response: done,
  },
  'DELETE /cf/v1/dealer-management/contact_methods/sms': {
    summary: 'Remove the mobile number',
    access: 'ownAccount',
    response: done,
  },
  'POST /cf/v1/dealer-management/contact_methods/push': {
    summary: "Store a browser's push subscription",
    access: 'ownAccount',
    body: z.object({
      endpoint: requiredText(MAX_ADDRESS_LENGTH),
      keys: z.object({ p256dh: requiredText(100), auth: requiredText(100) }),
    }),
    response: done,
  },
  'DELETE /cf/v1/dealer-management/contact_methods/push': {
    summary: 'Stop pushing to one browser, or to all',
    access: 'ownAccount',
    query: z.object({ browser: requiredText(64).optional() }),
    response: done,
  },
} as const satisfies Record<string, Operation>;
