import type { Language, MessageValues } from '@portal/shared-contracts/i18n';
import { translate } from '../../../platform';
import type { Context, Job, Wording } from '../../../platform';
import { readCustomerRecord } from '../../customers';
import { mailServiceReport } from '../customer-pages/mails';
import { readDetail } from '../work-orders/detail';
import type { Detail } from '../work-orders/detail';
import { notDone } from '../work-orders/refusals';
import { letterheadOf, ReportDocument } from './document';
import { lengthOf, moment } from './wording';

/** The team's notes and photos are their own, and stay out of it. */
export async function serviceReport(
  context: Context,
  order: Detail,
  language: Language,
): Promise<Buffer> {
  const { number, title, customer, site, assignee, devices } = order;
  const entries = order.timeline.filter(({ is_late }) => !is_late);
  const ofType = (type: string) => entries.filter((entry) => entry.type === type);
  const done = ofType('done').at(0);
  if (!done) throw notDone();
  const signature = ofType('signature').at(-1);
  const minutes = ofType('time').reduce((sum, { amount }) => sum + (amount ?? 0), 0);
  const text = (wording: Wording, values?: MessageValues): string =>
    translate(wording, language, values);

  return ReportDocument.render(
    await letterheadOf(context, done.dealerId, language),
    {
      title: text('service:service-report.title', { number }),
      subtitle: [customer.name, site.name, site.address].filter(Boolean).join(' · '),
      language,
    },
    (document) => {
      document.table(
        [
          text('service:service-report.finished'),
          text('service:column.technician'),
          text('service:service-report.time'),
        ],
        [
          [
            moment(done.at, site.timezone, language),
            assignee?.name ?? done.author,
            minutes ? lengthOf(minutes, language) : '-',
          ],
        ],
      );
      document.heading(title);
      if (done.text) document.paragraph(done.text);

      if (devices.length > 0) {
        document.heading(text('service:report.devices'));
        document.paragraph(devices.map(({ name }) => name).join(', '));
        if (done.amount)
          document.paragraph(text('service:service-report.still-faulty', { count: done.amount }));
      }
      if (ofType('part').length > 0) {
        document.heading(text('service:service-report.parts'));
        for (const part of ofType('part')) document.paragraph(`${part.amount} × ${part.text}`);
      }
      if (signature?.strokes) {
        document.heading(text('service:service-report.signed', { name: signature.text ?? '' }));
        document.signature(signature.strokes);
      }
    },
  );
}

export const serviceReportName = ({ number }: Detail): string => `service-report-${number}.pdf`;

export const sendServiceReport: Job<{ id: string }> = {
  name: 'send-service-report',
  async run({ id }, { database, config, jobs, clock }) {
    const context = { db: database.db, config, jobs, now: clock() };
    const order = await readDetail(context, id);
    const customer = await readCustomerRecord(context, order.customer.id);
    const attachment = {
      name: serviceReportName(order),
      pdf: await serviceReport(context, order, customer.lang),
    };
    await database.db.transaction((db) =>
      mailServiceReport(
        { ...context, db },
        customer,
        { title: order.title, site: order.site.name },
        attachment,
      ),
    );
  },
};
