import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import { Fragment } from 'react';
import type { PointerEvent, ReactNode } from 'react';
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

function classOf<Row>({ numeric, actions, noWrap, icon }: Column<Row>): string | undefined {
  if (icon) return styles.icon;
  if (numeric || actions) return styles.end;
  return noWrap ? styles.noWrap : undefined;
}

/** An essential column at the end stays in view when a table has to scroll sideways. */
const cellOf = <Row,>(column: Column<Row>): object => ({
  className: classOf(column),
  'data-essential': column.main || column.actions,
});

const ROUNDING_PX = 4;

/** Gives a cell a tooltip, if some of its text is cut off. */
function showCutText({ currentTarget: cell }: PointerEvent<HTMLElement>): void {
  const isCut = [...cell.querySelectorAll('*')].some(
    (line) =>
      line.scrollWidth > line.clientWidth || line.scrollHeight > line.clientHeight + ROUNDING_PX,
  );
  cell.title = isCut ? cell.innerText : '';
}

function Cell<Row>({ column, row }: { column: Column<Row>; row: Row }): ReactNode {
  const value = column.render(row);
  if (column.actions) return <div className={listStyles.actions}>{value}</div>;
  if (!column.truncate) return orEmpty(value);
  return (
    <div className={styles.truncate} style={{ minWidth: column.width }} data-truncate>
      <div>{orEmpty(value)}</div>
    </div>
  );
}

function Heading<Row>({
  column,
  sort,
  onSort,
}: { column: Column<Row> } & Pick<RowsProps<Row>, 'sort' | 'onSort'>): ReactNode {
  const { width, actions, icon, truncate, sort: key } = column;
  const cell = { ...cellOf(column), scope: 'col', style: truncate ? undefined : { width } };
  const title =
    actions || icon ? <span className={listStyles.unseen}>{column.title}</span> : column.title;
  if (!key) return <th {...cell}>{title}</th>;

  const order = sort === key ? 'ascending' : sort === `-${key}` ? 'descending' : undefined;
  return (
    <th {...cell} aria-sort={order}>
      <button
        type="button"
        title={icon ? column.title : undefined}
        onClick={() => onSort(order === 'ascending' ? `-${key}` : key)}
      >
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
          {columns.map((column, place) => (
            <Heading key={place} column={column} sort={sort} onSort={onSort} />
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
              {/* Not keyed by title, or a change of language would close a cell's dialog. */}
              {columns.map((column, place) => (
                <td
                  key={place}
                  {...cellOf(column)}
                  onPointerEnter={column.actions ? undefined : showCutText}
                >
                  <Cell column={column} row={row} />
                </td>
              ))}
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
