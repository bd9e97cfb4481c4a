import type { Feature } from '../feature';
import { examinations, reportOf } from './check';
import { examineDatabase } from './database';
import { examineMailAndFiles } from './mail-and-files';
import { watchProxies } from './probe';
import { examinePublicAddress } from './public-address';

export const doctorFeature: Feature = {
  register: () => examinations.add(examineDatabase, examineMailAndFiles, examinePublicAddress),

  routes(router, services) {
    watchProxies(router.app, services.config);
    router.handleInSteps('GET /platform/v1/doctor', async ({ language }) => {
      const found = await Promise.all(examinations.all().map((examine) => examine(services)));
      return reportOf(found.flat(), language);
    });
  },
};
