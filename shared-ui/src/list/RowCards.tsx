import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import { useText } from '../core/i18n/use-text';
import { orEmpty } from '../page/values';
import styles from './DataList.module.css';
import type { RowsProps } from './RowTable';
import { SelectRow } from './selection';

/** The table's rows on a phone: the first column heads a card, and the others are its lines. */
export function RowCards<Row extends { id: string }>({
  label,
  rows,
  columns,
  sort,
  onSort,
  selection,
  headings,
}: RowsProps<Row>): ReactNode {
  const t = useText();
  const [heading, ...lines] = columns.filter((column) => !column.actions);
  const actions = columns.find((column) => column.actions);
  const orders = columns.flatMap(({ sort: value, title }) =>
    value
      ? [
          { value, label: t('ui.ascending', { title }) },
          { value: `-${value}`, label: t('ui.descending', { title }) },
        ]
      : [],
  );

  return (
    <>
      {orders.length > 0 && (
        <Select
          className={styles.sort}
          aria-label={t('ui.sort')}
          placeholder={t('ui.sort')}
          variant="borderless"
          virtual={false}
          options={orders}
          value={orders.find((order) => order.value === sort)?.value}
          onChange={onSort}
        />
      )}
      <ul className={styles.cards} aria-label={label}>
        {rows.map((row, index) => (
          <li key={row.id}>
            {headings[index] && <div className={styles.group}>{headings[index]}</div>}
            <div className={styles.cardHeading}>
              {selection && <SelectRow id={row.id} selection={selection} />}
              <div>{orEmpty(heading?.render(row))}</div>
            </div>
            <dl>
              {lines.map((column) => (
                <div key={column.title}>
                  <dt>{column.title}</dt>
                  <dd>{orEmpty(column.render(row))}</dd>
                </div>
              ))}
            </dl>
            {actions && <div className={styles.actions}>{actions.render(row)}</div>}
          </li>
        ))}
      </ul>
    </>
  );
}
