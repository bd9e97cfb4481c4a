import { Button, onDemand, useFormat, useSearchParams } from '@portal/shared-ui/core';
import { customerFilter, DataList } from '@portal/shared-ui/list';
import { Columns, ErrorState, Muted, Page, Row, Stat, useRead } from '@portal/shared-ui/page';
import { CalendarCheck, CalendarRange, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useSalesT } from '../sales-locales';
import { PeriodPicker } from './PeriodPicker';
import { usePeriod } from './use-period';
import { useRenewalColumns } from './use-renewal-columns';
import type { RenewalTask } from './use-renewal-columns';

const RenewCustomersDialog = onDemand(() => import('./RenewCustomersDialog'));
const AlignDialog = onDemand(() => import('./AlignDialog'));
const QuoteDialog = onDemand(() => import('../quotes/QuoteDialog'));

export default function RenewalsPage(): ReactNode {
  const t = useSalesT();
  const { day, money, number, percent } = useFormat();
  const [period, setPeriod] = usePeriod();
  const customerId = useSearchParams()[0].get('customerId') ?? undefined;
  const [task, setTask] = useState<RenewalTask>();
  const close = (): void => setTask(undefined);
  const read = useRead(
    'GET /cf/v1/dealer-management/customer_renewals/summary',
    { query: { ...period, customerId } },
    { live: ['licenses'], keepPrevious: true },
  );
  const sums = read.data;

  return (
    <Page
      title={t('renewals.title')}
      description={t('renewals.description')}
      actions={
        <>
          <Button icon={<CalendarRange />} onClick={() => setTask({ kind: 'align', customerId })}>
            {t('align.open')}
          </Button>
          <Button
            type="primary"
            icon={<RefreshCw />}
            disabled={!sums?.licenses}
            onClick={() =>
              setTask({ kind: 'renew', customerIds: customerId ? [customerId] : undefined })
            }
          >
            {t('renewals.renew-all')}
          </Button>
        </>
      }
    >
      <Row>
        <PeriodPicker value={period} onChange={setPeriod} />
        {sums && !period.range && (
          <Muted>
            {sums.from
              ? `${day(sums.from)} – ${day(sums.through)}`
              : t('renewals.through', { through: day(sums.through) })}
          </Muted>
        )}
      </Row>
      {read.isLoadingError ? (
        <ErrorState read={read} />
      ) : (
        <Columns minWidth={150}>
          <Stat
            label={t('licenses')}
            value={sums && number(sums.licenses)}
            detail={sums && t('renewals.customers', { count: sums.customers })}
          />
          <Stat label={t('cost')} value={sums && money(sums.cost)} />
          <Stat label={t('list-price')} value={sums && money(sums.list_price)} />
          <Stat
            label={t('margin')}
            value={sums && money(sums.margin)}
            detail={
              !!sums?.list_price &&
              t('renewals.margin-share', { share: percent(sums.margin / sums.list_price) })
            }
          />
        </Columns>
      )}
      <DataList
        operation="GET /cf/v1/dealer-management/customer_renewals"
        label={t('renewals.title')}
        searchLabel={t('renewals.search')}
        defaultSort="ends_on"
        fixedQuery={period}
        live={['licenses']}
        filters={[customerFilter(t('customer'))]}
        columns={useRenewalColumns(setTask)}
        bulkActions={(selected) => (
          <Button
            type="primary"
            onClick={() => setTask({ kind: 'renew', customerIds: selected.map(({ id }) => id) })}
          >
            {t('renewals.renew')}
          </Button>
        )}
        empty={{
          icon: <CalendarCheck />,
          title: t('renewals.empty'),
          description: t('renewals.empty-hint'),
        }}
      />

      {task?.kind === 'renew' && <RenewCustomersDialog {...task} period={period} onClose={close} />}
      {task?.kind === 'align' && <AlignDialog customerId={task.customerId} onClose={close} />}
      {task?.kind === 'quote' && (
        <QuoteDialog customerId={task.customerId} period={period} onClose={close} />
      )}
    </Page>
  );
}
