import { ALERT_TYPE_LABELS } from '@portal/shared-contracts/alerts';
import type { HealthReport } from '@portal/shared-contracts/alerts';
import { formatPhone, MINUTE_MS, formatTimeZone } from '@portal/shared-contracts/rules';
import { useAccount, useFormat, useLabels, useLanguage } from '@portal/shared-ui/core';
import { Badge, Columns, Stat, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { monthName } from './months';
import styles from './report.module.css';
import { ReportTable } from './ReportTable';

function Findings({ report }: { report: HealthReport }): ReactNode {
  const t = useT();
  const format = useFormat();
  const types = useLabels(ALERT_TYPE_LABELS);
  const { outages, longest_outages: listed } = report;
  const percent = (uptime: number | null) => uptime !== null && format.percent(uptime);
  const time = (seconds: number | null) =>
    seconds !== null && format.duration(Math.max(1, Math.round(seconds / 60)) * MINUTE_MS);

  return (
    <>
      <Columns minWidth={140}>
        <Stat label={t('report.uptime')} value={percent(report.uptime)} />
        <Stat label={t('report.devices')} value={format.number(report.devices)} />
        <Stat label={t('report.outages')} value={format.number(outages)} />
        <Stat
          label={t('report.acknowledge')}
          value={time(report.seconds_to_acknowledge)}
          detail={t('report.median')}
        />
      </Columns>
      <ReportTable
        caption={t('report.by-site')}
        rows={report.sites}
        columns={[
          [t('alert.site'), (site) => site.name],
          [t('report.uptime'), (site) => percent(site.uptime)],
          [t('report.devices'), (site) => format.number(site.devices)],
          [t('report.outages'), (site) => format.number(site.outages)],
          [t('report.acknowledge'), (site) => time(site.seconds_to_acknowledge)],
        ]}
      />
      {outages === 0 ? (
        <p>{t('report.no-outages')}</p>
      ) : (
        <ReportTable
          caption={
            listed.length < outages
              ? t('report.longest-of', { count: listed.length, total: outages })
              : t('report.longest')
          }
          rows={listed}
          columns={[
            [
              t('alert.name'),
              ({ type, affected_devices: count }) => (
                <TwoLines detail={count > 1 && t('alert.affected-count', { count })}>
                  {types.of(type)}
                </TwoLines>
              ),
            ],
            [t('report.device'), ({ device, site }) => <TwoLines detail={site}>{device}</TwoLines>],
            [t('report.began'), (outage) => format.dateTime(outage.opened_at)],
            [
              t('report.down'),
              ({ seconds, ongoing }) => (
                <TwoLines detail={ongoing && t('report.ongoing')}>{time(seconds)}</TwoLines>
              ),
            ],
            [t('report.acknowledge'), (outage) => time(outage.seconds_to_acknowledge)],
          ]}
        />
      )}
    </>
  );
}

/** The report itself. It is all that a printout shows. */
export function ReportSheet({ report }: { report: HealthReport }): ReactNode {
  const t = useT();
  const organization = useAccount()?.organization;
  const month = monthName(report.month, useLanguage());
  const { name, support_email: email, support_phone: phone } = report.dealer;
  const contact = [email, phone && formatPhone(phone)].filter(Boolean).join(' · ');

  return (
    <article className={styles.sheet}>
      <header>
        <div>
          <p>
            {t('report.title')} {organization?.demo && <Badge>{t('report.demo')}</Badge>}
          </p>
          <h2>{report.customer.name}</h2>
          <p>{report.partial ? t('report.partial', { month }) : month}</p>
        </div>
        <div className={styles.dealer}>
          {organization?.logo_url && <img src={organization.logo_url} alt="" />}
          {name}
        </div>
      </header>
      {report.sites.length > 0 ? <Findings report={report} /> : <p>{t('report.unmonitored')}</p>}
      <footer>
        <p>{t('report.method', { zone: formatTimeZone(report.time_zone) })}</p>
        {contact && <p>{t('report.questions', { name, contact })}</p>}
      </footer>
    </article>
  );
}
