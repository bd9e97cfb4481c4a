import { Alert } from '@portal/shared-ui/core';
import { Stack } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { ColumnChoices } from './ColumnChoices';
import { Defaults } from './Defaults';
import { FileDrop } from './FileDrop';
import styles from './import.module.css';
import { useT } from './locales';
import { Outcome } from './Outcome';
import { Progress, StoringProgress } from './Progress';
import { RowPreview } from './RowPreview';
import type { Import } from './use-import';
import { ValueChoices } from './ValueChoices';

/** The file, how it is read, and what it would change. Both imports show these. */
export function ImportSteps({ state }: { state: Import }): ReactNode {
  const t = useT();
  const { result, problem, isReading, isStoring } = state;

  return (
    <Stack>
      <FileDrop state={state} />
      {result && (
        <div className={styles.steps} inert={isStoring}>
          <ColumnChoices result={result} state={state} />
          <ValueChoices result={result} state={state} />
          <Defaults result={result} state={state} />
          <section className={styles.part} aria-label={t('import.outcome')} aria-busy={isReading}>
            <h3>{t('import.outcome')}</h3>
            {!problem && <Outcome result={result} state={state} />}
            {!problem && <RowPreview result={result} state={state} />}
          </section>
        </div>
      )}
      {problem && !isReading && <Alert type="error" showIcon title={problem} />}
      {isReading && <Progress text={t('import.reading')} />}
      {isStoring && <StoringProgress />}
    </Stack>
  );
}
