import type { ReactNode } from 'react';
import styles from './Notes.module.css';

export const Notes = ({ children }: { children: string }): ReactNode => (
  <p className={styles.notes} data-paragraph>
    {children}
  </p>
);
