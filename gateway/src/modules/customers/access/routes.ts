import { refusal } from '../../../platform';
import type { Feature } from '../../../platform';
import { lockCustomer } from '../accounts/records';
import { revokeFullAccess, settleExpiredAccess } from './grants';
import { warnOfEndingAccess } from './installer-warning';
import { closeRequest, requestConsent, requestFullAccess } from './requests';
import { enterCustomer } from './temporary-sessions';

const notActive = refusal({
  status: 409,
  code: 'not_active',
  wording: 'customers:access.not-active',
});

export const accessFeature: Feature = {
  tasks: [settleExpiredAccess, warnOfEndingAccess],

  routes(router) {
    for (const [operation, act] of [
      ['POST /cf/v1/dealer-management/customers/{id}/access/consent_request', requestConsent],
      ['POST /cf/v1/dealer-management/customers/{id}/access/request', requestFullAccess],
      ['DELETE /cf/v1/dealer-management/customers/{id}/access/request', closeRequest],
      ['DELETE /cf/v1/dealer-management/customers/{id}/access', revokeFullAccess],
    ] as const) {
      router.handle(operation, async (context) => {
        const customer = await lockCustomer(context, context.params.id);
        if (customer.stage !== 'complete') throw notActive();
        await act(context, customer);
        return {};
      });
    }

    router.handle('POST /cf/v1/dealer-management/customers/{id}/access/session', (context) =>
      enterCustomer(context, context.params.id),
    );
  },
};
