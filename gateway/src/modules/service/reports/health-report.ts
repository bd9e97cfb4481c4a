import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import type { Language, MessageValues } from '@portal/shared-contracts/i18n';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { translate } from '../../../platform';
import type { Context, Reply, Wording } from '../../../platform';
import { letterheadOf, ReportDocument } from './document';
import { lengthOf, moment, monthName } from './wording';

type Report = Reply<'GET /cf/v1/dealer-management/customers/{id}/health_report'>;

export const healthReportName = (month: string): string => `health-report-${month}.pdf`;

export async function healthReportPdf(
  context: Context,
  dealerId: string,
  report: Report,
  language: Language,
): Promise<Buffer> {
  const text = (wording: Wording, values?: MessageValues): string =>
    translate(wording, language, values);
  const percent = (share: number | null): string =>
    share?.toLocaleString(language, { style: 'percent', maximumFractionDigits: 2 }) ?? '-';
  const time = (seconds: number | null): string =>
    seconds === null ? '-' : lengthOf(seconds / 60, language);
  const figureNames = (['uptime', 'devices', 'outages', 'acknowledge'] as const).map((name) =>
    text(`service:report.${name}`),
  );
  const figuresOf = ({
    uptime,
    devices,
    outages,
    seconds_to_acknowledge,
  }: Omit<Report['sites'][number], 'id' | 'name'>) => [
    percent(uptime),
    String(devices),
    String(outages),
    time(seconds_to_acknowledge),
  ];

  function listFaults(
    document: ReportDocument,
    heading: Wording,
    faults: Report['longest_outages'],
    total: number,
  ): void {
    if (total === 0) return;
    document.heading(text(heading));
    document.table(
      (['fault', 'device', 'began', 'lasted'] as const).map((name) =>
        text(`service:report.${name}`),
      ),
      faults.map((fault) => [
        ALERT_NAME_LABELS[alertName(fault.type, fault.device_kind)][language],
        `${fault.device}\n${fault.site}`,
        moment(fault.opened_at, report.time_zone, language),
        time(fault.seconds) + (fault.ongoing ? `\n${text('service:report.ongoing')}` : ''),
      ]),
    );
    if (faults.length < total)
      document.note(text('service:report.longest-of', { listed: faults.length, total }));
  }

  const month = monthName(report.month, language);
  const period = report.partial ? text('service:report.partial', { month }) : month;
  return ReportDocument.render(
    await letterheadOf(context, dealerId, language),
    {
      title: text('service:report.title'),
      subtitle: `${report.customer.name} · ${period}`,
      language,
    },
    (document) => {
      if (report.sites.length === 0) return document.heading(text('service:report.unmonitored'));
      document.table(figureNames, [figuresOf(report)]);
      document.heading(text('service:report.by-site'));
      document.table(
        [text('service:column.site'), ...figureNames],
        report.sites.map((site) => [site.name, ...figuresOf(site)]),
      );
      listFaults(document, 'service:report.outage-list', report.longest_outages, report.outages);
      listFaults(
        document,
        'service:report.other-faults',
        report.longest_other_faults,
        report.other_faults,
      );
      document.note(text('service:report.method', { zone: formatTimeZone(report.time_zone) }));
    },
  );
}
