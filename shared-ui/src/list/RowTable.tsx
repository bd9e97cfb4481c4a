import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { orEmpty } from '../page/values';
import listStyles from './DataList.module.css';
import styles from './RowTable.module.css';
import { SelectAll, SelectRow } from './selection';
import type { Selection } from './selection';
import type { Column } from './types';

export interface RowsProps<Row> {
  label: string;
  rows: Row[];
  columns: readonly Column<Row>[];
  sort: string | undefined;
  onSort: (sort: string) => void;
  selection?: Selection;
  /** By a row's index, the heading that goes above it. */
  headings: (string | undefined)[];
}

const SORT_ICONS = { ascending: <ArrowUp />, descending: <ArrowDown />, none: <ChevronsUpDown /> };

function classOf<Row>({ numeric, actions, noWrap }: Column<Row>): string | undefined {
  if (numeric || actions) return styles.end;
  return noWrap ? styles.noWrap : undefined;
}

function Heading<Row>({
  column,
  sort,
  onSort,
}: { column: Column<Row> } & Pick<RowsProps<Row>, 'sort' | 'onSort'>): ReactNode {
  const { title, width, actions, sort: key } = column;
  const cell = { scope: 'col', className: classOf(column), style: { width } };
  if (!key)
    return <th {...cell}>{actions ? <span className={styles.unseen}>{title}</span> : title}</th>;

  const order = sort === key ? 'ascending' : sort === `-${key}` ? 'descending' : undefined;
  return (
    <th {...cell} aria-sort={order}>
      <button type="button" onClick={() => onSort(order === 'ascending' ? `-${key}` : key)}>
        {title}
        {SORT_ICONS[order ?? 'none']}
      </button>
    </th>
  );
}

/** A plain table: antd's would add 50 kB for trees, menus and virtual rows that no list has. */
export function RowTable<Row extends { id: string }>({
  label,
  rows,
  columns,
  sort,
  onSort,
  selection,
  headings,
}: RowsProps<Row>): ReactNode {
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {selection && (
            <th scope="col" className={styles.select}>
              <SelectAll selection={selection} />
            </th>
          )}
          {columns.map((column) => (
            <Heading key={column.title} column={column} sort={sort} onSort={onSort} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <Fragment key={row.id}>
            {headings[index] && (
              <tr className={styles.group}>
                <td colSpan={columns.length + (selection ? 1 : 0)}>{headings[index]}</td>
              </tr>
            )}
            <tr data-row-key={row.id} data-selected={selection?.ids.includes(row.id)}>
              {selection && (
                <td className={styles.select}>
                  <SelectRow id={row.id} selection={selection} />
                </td>
              )}
              {columns.map((column) => (
                <td key={column.title} className={classOf(column)}>
                  {column.actions ? (
                    <div className={listStyles.actions}>{column.render(row)}</div>
                  ) : (
                    orEmpty(column.render(row))
                  )}
                </td>
              ))}
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
