import Table from 'antd/es/table';
import type { ColumnType } from 'antd/es/table';
import type { ReactNode } from 'react';
import { useText } from '../core/i18n/use-text';
import { orEmpty } from '../page/values';
import styles from './DataList.module.css';
import type { Column } from './types';

export interface RowsProps<Row> {
  label: string;
  rows: Row[];
  columns: readonly Column<Row>[];
  sort: string | undefined;
  onSort: (sort: string) => void;
  selection?: { ids: string[]; onChange: (ids: string[]) => void };
}

export function RowTable<Row extends { id: string }>({
  label,
  rows,
  columns,
  sort,
  onSort,
  selection,
}: RowsProps<Row>): ReactNode {
  const t = useText();

  function toAntColumn(column: Column<Row>): ColumnType<Row> {
    const order = sort === column.sort ? 'ascend' : sort === `-${column.sort}` ? 'descend' : null;
    return {
      key: column.sort ?? column.title,
      title: column.actions ? <span className={styles.unseen}>{column.title}</span> : column.title,
      width: column.width,
      align: column.numeric || column.actions ? 'end' : 'start',
      className: column.numeric || column.noWrap ? styles.noWrap : undefined,
      render: (_, row) =>
        column.actions ? (
          <div className={styles.actions}>{column.render(row)}</div>
        ) : (
          orEmpty(column.render(row))
        ),
      ...(column.sort && { sorter: true, sortOrder: order }),
    };
  }

  return (
    <Table<Row>
      className={styles.table}
      aria-label={label}
      rowKey="id"
      dataSource={rows}
      columns={columns.map(toAntColumn)}
      pagination={false}
      showSorterTooltip={false}
      // Never unsorted: a third click turns the order around again.
      sortDirections={['ascend', 'descend', 'ascend']}
      rowSelection={
        selection && {
          selectedRowKeys: selection.ids,
          onChange: (keys) => selection.onChange(keys.map(String)),
          getCheckboxProps: () => ({ 'aria-label': t('ui.select-row') }),
          getTitleCheckboxProps: () => ({ 'aria-label': t('ui.select-all') }),
        }
      }
      onChange={(_, __, sorter) => {
        const [{ columnKey, order } = {}] = [sorter].flat();
        onSort(`${order === 'descend' ? '-' : ''}${String(columnKey)}`);
      }}
    />
  );
}
