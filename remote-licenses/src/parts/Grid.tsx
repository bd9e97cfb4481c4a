import type { ReactNode } from 'react';
import styles from './Grid.module.css';

interface GridProps {
  label: string;
  headings: string[];
  rows: { key: string; cells: ReactNode[] }[];
  /** Right-aligns every column but the first. */
  numeric?: boolean;
  /** Keeps a long table inside its dialog. */
  scrolls?: boolean;
}

/** A plain table for rows that are all at hand, such as a preview or a receipt. */
export function Grid({ label, headings, rows, numeric, scrolls }: GridProps): ReactNode {
  return (
    <div className={styles.frame} data-scrolls={scrolls} tabIndex={scrolls ? 0 : undefined}>
      <table className={styles.grid} aria-label={label} data-numeric={numeric}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells }) => (
            <tr key={key}>
              {cells.map((cell, column) => (
                <td key={headings[column]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
