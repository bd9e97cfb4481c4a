import type { Feature } from '../../../platform';
import { readHealthReport } from '../../monitoring';
import { readDetail } from '../work-orders/detail';
import { asDownload } from './download';
import { healthReportName, healthReportPdf } from './health-report';
import { chooseRecipients, queueMonthlyReports, sendMonthlyReport } from './monthly';
import { sendServiceReport, serviceReport, serviceReportName } from './service-report';

const API = '/cf/v1/dealer-management';

export const reportsFeature: Feature = {
  jobs: [sendServiceReport, sendMonthlyReport],
  tasks: [queueMonthlyReports],

  routes(router) {
    router.handle(`POST ${API}/report_recipients`, chooseRecipients);

    router.handle(`GET ${API}/work_orders/{id}/report`, async (context) => {
      const { params, query, language, reply } = context;
      const order = await readDetail(context, params.id);
      const pdf = await serviceReport(context, order, query.lang ?? language);
      return asDownload(reply, serviceReportName(order), pdf);
    });

    router.handle(`GET ${API}/customers/{id}/health_report/pdf`, async (context) => {
      const { params, query, actor, language, reply } = context;
      const report = await readHealthReport(context, params.id, query.month);
      const pdf = await healthReportPdf(context, actor.dealerId, report, query.lang ?? language);
      return asDownload(reply, healthReportName(query.month), pdf);
    });
  },
};
