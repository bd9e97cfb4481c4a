import Button from 'antd/es/button';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { isEmpty, orEmpty } from '../page/values';
import listStyles from './DataList.module.css';
import styles from './RowCards.module.css';
import type { RowsProps } from './RowTable';
import { SelectRow } from './selection';
import type { Selection } from './selection';
import type { Column } from './types';
import { useWording } from './wording';

const DEFAULT_SUMMARY_COLUMNS = 2;

interface PartProps<Row> {
  row: Row;
  columns: readonly Column<Row>[];
}

/** One line of values. Only a number needs its title shown to be understood. */
function Summary<Row>({ row, columns }: PartProps<Row>): ReactNode {
  const chosen = columns.filter(({ summary }) => summary);
  const shown = chosen.length > 0 ? chosen : columns.slice(0, DEFAULT_SUMMARY_COLUMNS);
  return (
    <div className={styles.summary} data-summary>
      {shown.map(({ title, summary, render, numeric }, place) => {
        const value = typeof summary === 'function' ? summary(row) : render(row);
        if (isEmpty(value)) return null;
        return (
          <div key={place}>
            <span className={numeric ? undefined : listStyles.unseen}>{title} </span>
            {value}
          </div>
        );
      })}
    </div>
  );
}

function AllValues<Row>({ row, columns }: PartProps<Row>): ReactNode {
  return (
    <dl className={styles.values}>
      {columns.map(({ title, render }, place) => (
        <div key={place}>
          <dt>{title}</dt>
          <dd>{orEmpty(render(row))}</dd>
        </div>
      ))}
    </dl>
  );
}

function Card<Row extends { id: string }>({
  row,
  columns,
  selection,
}: PartProps<Row> & { selection?: Selection }): ReactNode {
  const word = useWording();
  const [isOpen, setIsOpen] = useState(false);
  const icon = columns.find((column) => column.icon);
  const actions = columns.find((column) => column.actions);
  const [name, ...values] = columns.filter((column) => column !== icon && column !== actions);
  const main = values.find((column) => column.main);
  const figure = main?.render(row);

  return (
    <div className={styles.card}>
      {selection && <SelectRow id={row.id} selection={selection} />}
      {icon && <div className={styles.icon}>{icon.render(row)}</div>}
      <div className={styles.lines}>
        <div className={styles.top}>
          <div className={styles.name}>{orEmpty(name?.render(row))}</div>
          {main && !isEmpty(figure) && (
            <div className={styles.main}>
              <div className={main.numeric ? styles.caption : listStyles.unseen}>{main.title}</div>
              {figure}
            </div>
          )}
        </div>
        <div className={styles.bottom}>
          <Summary row={row} columns={values.filter((column) => column !== main)} />
          <div className={styles.buttons}>
            {actions?.render(row)}
            {values.length > 0 && (
              <Button
                type="text"
                icon={isOpen ? <ChevronUp /> : <ChevronDown />}
                aria-label={word('details')}
                aria-expanded={isOpen}
                onClick={() => setIsOpen(!isOpen)}
              />
            )}
          </div>
        </div>
        {isOpen && <AllValues row={row} columns={values} />}
      </div>
    </div>
  );
}

/** The table's rows on a phone: cards of two or three lines, which open to show every column. */
export function RowCards<Row extends { id: string }>({
  label,
  rows,
  columns,
  selection,
  headings,
}: RowsProps<Row>): ReactNode {
  return (
    <ul className={styles.cards} aria-label={label}>
      {rows.map((row, index) => (
        <li key={row.id}>
          {headings[index] && <div className={styles.group}>{headings[index]}</div>}
          <Card row={row} columns={columns} selection={selection} />
        </li>
      ))}
    </ul>
  );
}
