import type { Feature } from '../feature';
import { handlePage } from '../pages/pages';
import { OUTBOX_PATH, showOutbox } from './outbox';
import { deliverMail } from './send';

export const mailFeature: Feature = {
  jobs: [deliverMail],
  routes: (router, services) => handlePage(router, services, OUTBOX_PATH, { show: showOutbox }),
};
