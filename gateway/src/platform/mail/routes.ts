import type { Feature } from '../feature';
import { forgetSpentLinks } from './links';
import { handlePage } from '../pages/pages';
import { OUTBOX_PATH, showOutbox } from './outbox';
import { mailJobs } from './send';

export const mailFeature: Feature = {
  tasks: [forgetSpentLinks],
  jobs: mailJobs,
  routes: (router, services) => handlePage(router, services, OUTBOX_PATH, { show: showOutbox }),
};
