import { alertLinks } from '@portal/shared-contracts/routes';
import {
  Button,
  useHost,
  useLanguage,
  useNavigate,
  usePreferences,
  useSearchParams,
} from '@portal/shared-ui/core';
import { RecordSelect, Select } from '@portal/shared-ui/fields';
import { EmptyState, FirstCustomerButton, Loaded, Section, useRead } from '@portal/shared-ui/page';
import { Download, FileText, Printer } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AlertsPage } from '../parts/AlertsPage';
import { customerSource } from '../parts/places';
import { monthName, recentMonths } from './months';
import { MonthlySwitch } from './MonthlySwitch';
import styles from './report.module.css';
import { ReportSheet } from './ReportSheet';

export default function ReportPage(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const { timeZone } = usePreferences();
  const [months] = useState(() => recentMonths(timeZone, new Date()));
  const [parameters] = useSearchParams();
  const customerId = parameters.get('customerId') ?? undefined;
  // The last whole month is the one that a dealer hands over.
  const month = parameters.get('month') ?? months[1] ?? '';
  const read = useRead(
    'GET /cf/v1/dealer-management/customers/{id}/health_report',
    { params: { id: customerId ?? '' }, query: { month } },
    { enabled: !!customerId },
  );
  const pdf = useHost().api.url('GET /cf/v1/dealer-management/customers/{id}/health_report/pdf', {
    params: { id: customerId ?? '' },
    query: { month, lang: language },
  });
  const show = (choice: { customerId?: string; month?: string }): void =>
    void navigate(alertLinks.healthReport({ customerId, month, ...choice }));

  return (
    <AlertsPage description={t('report.description')}>
      <div className={styles.controls}>
        <RecordSelect
          {...customerSource}
          className={styles.customer}
          aria-label={t('alert.customer')}
          placeholder={t('alert.customer')}
          value={customerId}
          onChange={(id) => show({ customerId: String(id) })}
        />
        <Select
          className={styles.month}
          aria-label={t('report.month')}
          value={month}
          options={months.map((value) => ({ value, label: monthName(value, language) }))}
          onChange={(chosen) => show({ month: chosen })}
        />
        <Button
          type="primary"
          icon={<Printer />}
          disabled={!read.data}
          onClick={() => window.print()}
        >
          {t('report.print')}
        </Button>
        <Button icon={<Download />} disabled={!read.data} href={pdf} download>
          {t('report.pdf')}
        </Button>
        {customerId && <MonthlySwitch customerId={customerId} />}
      </div>
      {customerId ? (
        <Loaded read={read}>{(report) => <ReportSheet report={report} />}</Loaded>
      ) : (
        <Section>
          <EmptyState
            icon={<FileText />}
            title={t('report.choose')}
            action={<FirstCustomerButton />}
          />
        </Section>
      )}
    </AlertsPage>
  );
}
