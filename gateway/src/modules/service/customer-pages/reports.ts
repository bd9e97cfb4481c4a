import { workOrderNumber } from '@portal/shared-contracts/work-orders';
import { and, desc, eq } from 'drizzle-orm';
import { found, html } from '../../../platform';
import type { Download } from '../../../platform';
import { withToken } from '../../customers';
import type { CustomerAction, Visit } from '../../customers';
import { healthReportName } from '../reports/health-report';
import { serviceReport, serviceReportName } from '../reports/service-report';
import { monthName } from '../reports/wording';
import { sentReports, workOrders } from '../tables';
import { readDetail } from '../work-orders/detail';
import { SERVICE_PAGES } from './paths';

export const REPORT_FILE_PATH = '/pages/customer/report-file';

const MAX_LISTED = 24;

const doneWork = ({ db, customer }: Visit) =>
  db
    .select()
    .from(workOrders)
    .where(and(eq(workOrders.customerId, customer.id), eq(workOrders.state, 'done')))
    .orderBy(desc(workOrders.closedAt))
    .limit(MAX_LISTED);

/** `name` is a month, or a work order's number. */
async function reportsOf(visit: Visit): Promise<{ name: string; label: string }[]> {
  const { db, customer, language, text } = visit;
  const months = await db
    .select({ month: sentReports.month })
    .from(sentReports)
    .where(eq(sentReports.customerId, customer.id))
    .orderBy(desc(sentReports.month))
    .limit(MAX_LISTED);
  return [
    ...months.map(({ month }) => ({
      name: month,
      label: text('service:pages.reports.health', { month: monthName(month, language) }),
    })),
    ...(await doneWork(visit)).map(({ number, title }) => ({
      name: workOrderNumber(number),
      label: text('service:pages.reports.service', { title }),
    })),
  ];
}

export async function reportFile(visit: Visit): Promise<Download> {
  const { db, customer, input, language } = visit;
  const name = input.name ?? '';
  const work = (await doneWork(visit)).find(({ number }) => workOrderNumber(number) === name);
  if (work) {
    const order = await readDetail(visit, work.id);
    return { pdf: await serviceReport(visit, order, language), name: serviceReportName(order) };
  }
  const { pdf, month } = found(
    await db
      .select()
      .from(sentReports)
      .where(and(eq(sentReports.customerId, customer.id), eq(sentReports.month, name))),
  );
  return { pdf, name: healthReportName(month) };
}

export const reportsAction: CustomerAction = {
  path: SERVICE_PAGES.reports,
  title: 'service:pages.reports',
  isFirst: true,

  async status(visit) {
    const { length: count } = await reportsOf(visit);
    return count > 0
      ? visit.text('service:pages.reports.count', { count })
      : visit.text('service:pages.reports.none');
  },

  async show(visit) {
    const lines = (await reportsOf(visit)).map(
      ({ name, label }) =>
        html`<li>
          <a href="${withToken(REPORT_FILE_PATH, visit.token)}&name=${name}">${label}</a>
          <small>PDF</small>
        </li>`,
    );
    return html`<ul class="plain">
      ${lines}
    </ul>`;
  },
};
