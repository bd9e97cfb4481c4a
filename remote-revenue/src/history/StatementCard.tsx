import type { Statement } from '@portal/shared-contracts/revenue';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { Button, useHost, useLanguage } from '@portal/shared-ui/core';
import { Row, Section } from '@portal/shared-ui/page';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Breakdown } from '../amounts/Breakdown';
import { useT } from '../locales';
import { StatementPdfButton } from './StatementPdfButton';
import { useMonthName } from './use-month-name';

interface StatementCardProps {
  statement: Statement;
  /** The month is still running. */
  isOpen: boolean;
  zone: string;
}

export function StatementCard({ statement, isOpen, zone }: StatementCardProps): ReactNode {
  const t = useT();
  const { api } = useHost();
  const lang = useLanguage();
  const nameOf = useMonthName();
  const { month, rows } = statement;
  const href = api.url('GET /cf/v1/dealer-management/payments/export', {
    query: { month, lang, sort: 'posted_at' },
  });

  return (
    <Section
      title={t('statement.title', { month: nameOf(month) })}
      description={t(isOpen ? 'statement.open' : 'statement.closed', {
        count: rows,
        zone: formatTimeZone(zone),
      })}
    >
      <Breakdown amounts={statement} />
      <Row>
        <StatementPdfButton month={month} />
        <Button href={href} download icon={<Download />}>
          {t('statement.export')}
        </Button>
      </Row>
    </Section>
  );
}
