import { attentionSources, handleList, handlePage, searchSources } from '../../platform';
import type { Feature } from '../../platform';
import { customerActions } from '../customers';
import { reconcilers } from '../payments';
import { handleAccount } from './account/account';
import { failedPayments, inactivePaymentAccount, undersubscribedCustomers } from './attention';
import { codeList } from './codes/code-list';
import { handleCodes } from './codes/codes';
import { handleCodeRemoval } from './codes/remove-code';
import { codeSearch } from './codes/search';
import { followBillingEvents } from './events';
import { paymentList } from './ledger/payment-list';
import { handleRefunds } from './ledger/refunds';
import { readStatements } from './ledger/statements';
import { settleTransfer } from './ledger/transfers';
import { handleMonthEnd } from './month-end/routes';
import { planList } from './plans/plan-list';
import { handlePlanCommands } from './plans/plans';
import { reconcileLedger } from './reconciliation/ledger';
import { reconcileAccounts, reconcileSubscriptions } from './reconciliation/subscriptions';
import { reconcileTransfers, sendOverdueTransfers } from './reconciliation/transfers';
import { syncCardChange } from './subscriptions/card-changes';
import { subscriptionAction } from './subscriptions/customer-page';
import { handlePlanChanges } from './subscriptions/plan-changes';
import { showResult } from './subscriptions/result-page';
import { subscriptionList } from './subscriptions/subscription-list';
import { RESULT_PATH, syncSubscription } from './subscriptions/subscription-sync';
import { handleSubscriptions } from './subscriptions/subscriptions';

export const revenueFeature: Feature = {
  register() {
    attentionSources.add(failedPayments, inactivePaymentAccount, undersubscribedCustomers);
    searchSources.add(codeSearch);
    customerActions.add(subscriptionAction);
    followBillingEvents();
    reconcilers.add(
      reconcileAccounts,
      reconcileSubscriptions,
      sendOverdueTransfers,
      reconcileLedger,
      reconcileTransfers,
    );
  },

  routes(router, services) {
    handleAccount(router, services);

    handleList(router, 'GET /cf/v1/dealer-management/plans', planList);
    handlePlanCommands(router);

    handleList(router, 'GET /cf/v1/dealer-management/subscriptions', subscriptionList);
    handleSubscriptions(router);
    handlePlanChanges(router);
    handlePage(router, services, `${RESULT_PATH}/:id`, { show: showResult });

    handleList(router, 'GET /cf/v1/dealer-management/payments', paymentList);
    router.handle('GET /cf/v1/dealer-management/statements', readStatements);
    handleRefunds(router, services);
    handleMonthEnd(router);

    handleList(router, 'GET /cf/v1/dealer-management/promotion_codes', codeList);
    handleCodes(router);
    handleCodeRemoval(router, services);
  },
  jobs: [syncSubscription, syncCardChange, settleTransfer],
};
