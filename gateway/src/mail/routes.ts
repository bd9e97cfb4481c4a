import { handlePage } from '../platform/pages/pages';
import type { Domain } from '../platform/services';
import { OUTBOX_PATH, showOutbox } from './outbox';
import { deliverMail } from './send';

export const mailDomain: Domain = {
  jobs: [deliverMail],
  routes: (router, services) => handlePage(router, services, OUTBOX_PATH, { show: showOutbox }),
};
