import { Alert } from '@portal/shared-ui/core';
import { Row } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Notice.module.css';

interface NoticeProps {
  type: 'info' | 'warning';
  title: string;
  text: string;
  /** What can be done about it. */
  children?: ReactNode;
}

export function Notice({ type, title, text, children }: NoticeProps): ReactNode {
  return (
    <Alert
      role="status"
      type={type}
      title={
        <div className={styles.notice}>
          <p>
            <strong>{title}</strong>
            {text}
          </p>
          {children && <Row>{children}</Row>}
        </div>
      }
    />
  );
}
