import type { HealthReport } from '@portal/shared-contracts/alerts';
import { formatPhone, formatTimeZone } from '@portal/shared-contracts/rules';
import { useAccount, useFormat, useLanguage } from '@portal/shared-ui/core';
import { Badge, Columns, Stat } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { FaultTable } from './FaultTable';
import { monthName } from './months';
import styles from './report.module.css';
import { ReportTable } from './ReportTable';
import { useFigures } from './use-figures';

function Findings({ report }: { report: HealthReport }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { percent, time } = useFigures();
  const { outages, other_faults: otherFaults } = report;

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
        <FaultTable kind="outages" listed={report.longest_outages} total={outages} />
      )}
      {otherFaults > 0 && (
        <FaultTable kind="faults" listed={report.longest_other_faults} total={otherFaults} />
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
