import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './import.module.css';
import { useT } from './locales';
import type { Import } from './use-import';

export function FileDrop({ state: { file, chooseFile, isStoring } }: { state: Import }): ReactNode {
  const t = useT();
  return (
    <div className={styles.drop}>
      <FileSpreadsheet />
      {file && <strong>{file.name}</strong>}
      {t('import.choose')}
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        aria-label={t('import.file')}
        disabled={isStoring}
        onChange={({ target }) => {
          const chosen = target.files?.[0];
          if (chosen) void chooseFile(chosen);
          // Otherwise choosing the same file again, once it is corrected, would do nothing.
          target.value = '';
        }}
      />
    </div>
  );
}
