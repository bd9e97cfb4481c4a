import { useFormat } from '@portal/shared-ui/core';
import { useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './import.module.css';
import { useT } from './locales';

const POLL_MS = 700;

/** Without a figure, the bar only shows that work is going on. */
export function Progress({ text, done }: { text: string; done?: number }): ReactNode {
  return (
    <label className={styles.progress} role="status">
      {text}
      <progress value={done} />
    </label>
  );
}

export function StoringProgress(): ReactNode {
  const t = useT();
  const { number } = useFormat();
  const read = useRead(
    'GET /cf/v1/dealer-management/import_progress',
    {},
    { refetchIntervalMs: POLL_MS },
  );
  const { stored = 0, total = 0 } = read.data ?? {};
  // A complete figure may still be that of the user's last import.
  if (stored === total) return <Progress text={t('import.storing')} />;
  return (
    <Progress
      text={t('import.stored', { stored: number(stored), total: number(total) })}
      done={stored / total}
    />
  );
}
