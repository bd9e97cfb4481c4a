import { assertPassesGate, found, handleList } from '../../../platform';
import type { DealerContext, Feature } from '../../../platform';
import { customerActions } from '../../customers';
import { presentPlan } from '../licenses/plan';
import { planRequest } from './plan-request';
import { buyForRequest, declineRequest, fulfilRequest, loadRequest } from './close';
import { requestLicensesAction } from './customer-action';
import { raiseRequest } from './raise';
import { requestList } from './request-list';

const readRequest = async (context: DealerContext, id: string) =>
  found(await requestList.load([id], context));

export const licenseRequestsFeature: Feature = {
  register() {
    customerActions.add(requestLicensesAction);
  },

  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/license_requests', requestList);

    router.handle('POST /cf/v1/dealer-management/license_requests', async (context) =>
      readRequest(context, await raiseRequest(context, context.body)),
    );

    router.handle('GET /cf/v1/dealer-management/license_requests/{id}', async (context) => {
      const { request, product } = await loadRequest(context.db, context.params.id);
      const plan =
        request.state === 'valid'
          ? await presentPlan(
              context,
              product,
              (await planRequest(context, request, product)).steps,
            )
          : null;
      return { ...(await readRequest(context, request.id)), plan };
    });

    router.handle('POST /cf/v1/dealer-management/license_requests/{id}/fulfil', async (context) => {
      assertPassesGate('purchases', context.actor);
      await fulfilRequest(context, context.params.id);
      return readRequest(context, context.params.id);
    });

    router.handle('POST /cf/v1/dealer-management/license_requests/{id}/cart', async (context) => {
      assertPassesGate('licenseStore', context.actor);
      await buyForRequest(context, context.params.id);
      return readRequest(context, context.params.id);
    });

    router.handle(
      'POST /cf/v1/dealer-management/license_requests/{id}/decline',
      async (context) => {
        await declineRequest(context, context.params.id, context.body.reason);
        return readRequest(context, context.params.id);
      },
    );
  },
};
