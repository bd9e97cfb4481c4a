import type { Feature } from '../../../platform';
import { customerActions } from './action';
import { activationPage, spentActivationPage } from './activation';
import { accessRequestPage, fullAccessAction } from './full-access';
import { handleLinkedPage } from './linked-page';
import { accessRequestLink, activationLink } from './mails';
import { monitoringAction } from './monitoring';
import { CUSTOMER_PAGES } from './paths';

export const customerPagesFeature: Feature = {
  register() {
    customerActions.add(monitoringAction, fullAccessAction);
  },

  routes(router, services) {
    const { activate, accessRequest } = CUSTOMER_PAGES;
    const activation = { path: activate, link: activationLink, otherwise: spentActivationPage };
    handleLinkedPage(router, services, activation, activationPage);
    handleLinkedPage(
      router,
      services,
      { path: accessRequest, link: accessRequestLink },
      accessRequestPage,
    );
  },
};
