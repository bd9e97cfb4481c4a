import { QUOTE_STATE_LABELS } from '@portal/shared-contracts/quotes';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { Link, onDemand, useFormat, useLabels } from '@portal/shared-ui/core';
import { customerFilter, DataList } from '@portal/shared-ui/list';
import { DialogButton, Page } from '@portal/shared-ui/page';
import { FileText, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSalesT } from '../sales-locales';
import { QuoteBadge } from './QuoteBadge';

const QuoteDialog = onDemand(() => import('./QuoteDialog'));

export default function QuoteListPage(): ReactNode {
  const t = useSalesT();
  const { day, money } = useFormat();
  const states = useLabels(QUOTE_STATE_LABELS);

  return (
    <Page
      title={t('quotes.title')}
      description={t('quotes.description')}
      actions={
        <DialogButton
          type="primary"
          icon={<Plus />}
          dialog={(close) => <QuoteDialog onClose={close} />}
        >
          {t('quotes.new')}
        </DialogButton>
      }
    >
      <DataList
        operation="GET /cf/v1/dealer-management/quotes"
        label={t('quotes.title')}
        searchLabel={t('quotes.search')}
        defaultSort="-number"
        live={['licenses']}
        filters={[
          customerFilter(t('customer')),
          { kind: 'choice', name: 'state', label: t('status'), options: states.options },
        ]}
        columns={[
          {
            title: t('quotes.number'),
            sort: 'number',
            noWrap: true,
            render: ({ id, number }) => (
              <Link to={licenseLinks.quote(id)}>
                <strong>{number}</strong>
              </Link>
            ),
          },
          { title: t('customer'), summary: true, render: ({ customer }) => customer.name },
          {
            title: t('status'),
            summary: true,
            render: ({ state }) => <QuoteBadge state={state} />,
          },
          {
            title: t('quote.valid-through'),
            sort: 'valid_through',
            noWrap: true,
            render: (quote) => day(quote.valid_through),
          },
          { title: t('margin'), numeric: true, render: ({ total, cost }) => money(total - cost) },
          {
            title: t('total'),
            main: true,
            sort: 'total',
            numeric: true,
            render: ({ total }) => money(total),
          },
        ]}
        empty={{
          icon: <FileText />,
          title: t('quotes.empty'),
          description: t('quotes.empty-hint'),
        }}
      />
    </Page>
  );
}
