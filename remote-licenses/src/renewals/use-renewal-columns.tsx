import { QUOTE_STATE_LABELS } from '@portal/shared-contracts/quotes';
import type { CustomerRenewal } from '@portal/shared-contracts/renewals';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { Button, Link, useCan, useFormat, useLabels } from '@portal/shared-ui/core';
import type { ColumnOf } from '@portal/shared-ui/list';
import { Badge, Muted } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useLicenseName } from '../parts/use-license-name';
import { useSalesT } from '../sales-locales';
import styles from './renewals.module.css';

export type RenewalTask =
  { kind: 'renew'; customerIds?: string[] } | { kind: 'quote' | 'align'; customerId?: string };

const ENDINGS_SHOWN = 3;

function Endings({ row }: { row: CustomerRenewal }): ReactNode {
  const t = useSalesT();
  const { day, number } = useFormat();
  const nameOf = useLicenseName();
  const states = useLabels(QUOTE_STATE_LABELS);
  const { endings, overdue, on_order, quote } = row;
  const rest = endings.slice(ENDINGS_SHOWN);
  const last = rest.at(-1);

  return (
    <>
      {endings.slice(0, ENDINGS_SHOWN).map((ending) => (
        <div key={ending.ends_on + ending.sku} className={styles.ending}>
          <span>{day(ending.ends_on)}</span>
          <Muted>
            {number(ending.quantity)} × {nameOf(ending)}
          </Muted>
        </div>
      ))}
      {last && (
        <Muted>
          {t('renewals.more', {
            count: rest.reduce((sum, { quantity }) => sum + quantity, 0),
            day: day(last.ends_on),
          })}
        </Muted>
      )}
      <div className={styles.marks}>
        {overdue > 0 && <Badge tone="bad">{t('renewals.overdue', { count: overdue })}</Badge>}
        {on_order > 0 && <Badge tone="warn">{t('renewals.on-order', { count: on_order })}</Badge>}
        {quote && (
          <Link to={licenseLinks.quote(quote.id)}>
            {quote.number} · {states.of(quote.state)}
          </Link>
        )}
      </div>
    </>
  );
}

export function useRenewalColumns(
  start: (task: RenewalTask) => void,
): ColumnOf<'GET /cf/v1/dealer-management/customer_renewals'>[] {
  const t = useSalesT();
  const { day, money } = useFormat();
  const canQuote = useCan('quotes');
  const action = (label: string, task: RenewalTask): ReactNode => (
    <Button type="link" size="small" onClick={() => start(task)}>
      {label}
    </Button>
  );

  return [
    {
      title: t('customer'),
      sort: 'name',
      render: ({ id, name }) => (
        <Link to={licenseLinks.licenseAssignment({ customerId: id })}>
          <strong>{name}</strong>
        </Link>
      ),
    },
    {
      title: t('renewals.ends'),
      sort: 'ends_on',
      summary: ({ licenses, endings: [first] }) =>
        first && t('renewals.summary', { count: licenses, day: day(first.ends_on) }),
      render: (row) => <Endings row={row} />,
    },
    { title: t('cost'), sort: 'cost', main: true, numeric: true, render: (row) => money(row.cost) },
    {
      title: t('list-price'),
      sort: 'list_price',
      numeric: true,
      render: (row) => money(row.list_price),
    },
    { title: t('margin'), sort: 'margin', numeric: true, render: (row) => money(row.margin) },
    {
      title: t('actions'),
      actions: true,
      render: ({ id }) => (
        <div className={styles.actions}>
          {action(t('renewals.renew'), { kind: 'renew', customerIds: [id] })}
          {canQuote && action(t('renewals.quote'), { kind: 'quote', customerId: id })}
          {action(t('renewals.align'), { kind: 'align', customerId: id })}
        </div>
      ),
    },
  ];
}
