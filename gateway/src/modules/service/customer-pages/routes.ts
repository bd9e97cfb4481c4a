import { handlePage } from '../../../platform';
import type { Feature } from '../../../platform';
import { customerActions, homeLink, requiringLink } from '../../customers';
import { healthAction } from './health';
import { problemAction } from './problem';
import { REPORT_FILE_PATH, reportFile, reportsAction } from './reports';
import { visitsAction } from './visits';

export const customerPagesFeature: Feature = {
  register() {
    customerActions.add(healthAction, problemAction, visitsAction, reportsAction);
  },
  routes(router, services) {
    handlePage(router, services, REPORT_FILE_PATH, { show: requiringLink(homeLink, reportFile) });
  },
};
