import { orEmpty } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './report.module.css';

interface ReportTableProps<Row> {
  caption: string;
  rows: Row[];
  columns: [heading: string, cell: (row: Row) => ReactNode][];
}

/** A plain table, whose heading repeats on each printed page. */
export function ReportTable<Row extends { id: string }>({
  caption,
  rows,
  columns,
}: ReportTableProps<Row>): ReactNode {
  return (
    <table className={styles.table}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {columns.map(([heading, cell]) => (
              <td key={heading} data-heading={heading}>
                {orEmpty(cell(row))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
