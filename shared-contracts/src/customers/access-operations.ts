import { z } from 'zod';
import { done, idParams } from '../schema';
import type { Operation } from '../schema';

const onAccess = { access: 'editCustomers', params: idParams, response: done } as const;

export const accessOperations = {
  'POST /cf/v1/dealer-management/customers/{id}/access/consent_request': {
    ...onAccess,
    summary: 'Ask the customer, by mail, to consent to health monitoring',
  },
  'POST /cf/v1/dealer-management/customers/{id}/access/request': {
    ...onAccess,
    summary: 'Ask the customer, by mail, for full admin access; or ask again',
  },
  'DELETE /cf/v1/dealer-management/customers/{id}/access/request': {
    ...onAccess,
    summary: 'Cancel the request for full admin access',
  },
  'DELETE /cf/v1/dealer-management/customers/{id}/access': {
    ...onAccess,
    summary: 'Revoke full admin access, which also ends its temporary sessions',
  },
  'POST /cf/v1/dealer-management/customers/{id}/access/session': {
    ...onAccess,
    summary: 'Start a temporary session that is confined to this customer',
    access: 'editDevices',
    response: z.object({
      token: z.string().describe('Sent as a bearer token. No cookie is set'),
      expire: z.int().describe('Epoch seconds'),
      secret: z.string().describe('For `GET /auth/temporary_login_return`, once'),
    }),
  },
} as const satisfies Record<string, Operation>;
