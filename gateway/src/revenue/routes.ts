import { handleList } from '../platform/lists/list';
import { handlePage } from '../platform/pages/pages';
import type { Domain } from '../platform/services';
import { handleAccount } from './account';
import { catchUpRevenue } from './catch-up';
import { codeList } from './code-list';
import { handleCodes } from './codes';
import { paymentList } from './payment-list';
import { planList } from './plan-list';
import { handlePlanCommands } from './plans';
import { handleRefunds } from './refunds';
import { showResult } from './result-page';
import { readStatements } from './statements';
import { subscriptionList } from './subscription-list';
import { RESULT_PATH, syncSubscription } from './subscription-sync';
import { handleSubscriptions } from './subscriptions';
import { settleTransfer } from './transfers';

export const revenueDomain: Domain = {
  routes(router, services) {
    handleAccount(router, services);

    handleList(router, 'GET /cf/v1/dealer-management/plans', planList);
    handlePlanCommands(router);

    handleList(router, 'GET /cf/v1/dealer-management/subscriptions', subscriptionList);
    handleSubscriptions(router);
    handlePage(router, services, `${RESULT_PATH}/:id`, { show: showResult });

    handleList(router, 'GET /cf/v1/dealer-management/payments', paymentList);
    router.handle('GET /cf/v1/dealer-management/statements', readStatements);
    handleRefunds(router, services);

    handleList(router, 'GET /cf/v1/dealer-management/promotion_codes', codeList);
    handleCodes(router);
  },
  jobs: [syncSubscription, settleTransfer],
  tasks: [catchUpRevenue],
};
