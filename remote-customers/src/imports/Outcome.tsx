import type { ImportResult } from '@portal/shared-contracts/imports';
import { Alert, Button, useLanguage } from '@portal/shared-ui/core';
import { Checkbox } from '@portal/shared-ui/form';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveFile } from '../save-file';
import { useT } from './locales';
import { changeCount } from './use-import';
import type { Import } from './use-import';

const SITES_NAMED = 10;

/** Such as "3 new customers, 40 new devices, and 2 updated records". */
export function useChangesInWords(): (result: ImportResult) => string {
  const t = useT();
  const list = new Intl.ListFormat(useLanguage());
  return ({ added, updated }) => {
    const counts = Object.entries({ ...added, updated }) as [
      keyof typeof added | 'updated',
      number,
    ][];
    return list.format(
      counts.flatMap(([name, count]) => (count ? t(`import.count.${name}`, { count }) : [])),
    );
  };
}

function Verdict({ result, state }: { result: ImportResult; state: Import }): ReactNode {
  const t = useT();
  const inWords = useChangesInWords();
  const { problems, total, error_file, new_sites } = result;

  if (problems.length > 0)
    return problems.map((problem) => <Alert key={problem} type="error" showIcon title={problem} />);
  if (error_file)
    return (
      <Alert
        type="error"
        showIcon
        title={t('import.flawed', { count: total.flawed })}
        description={
          <Button
            icon={<Download />}
            onClick={() => saveFile('rows-with-errors.csv', error_file, 'text/csv')}
          >
            {t('import.download-errors')}
          </Button>
        }
      />
    );
  if (changeCount(result) === 0)
    return <Alert type="info" showIcon title={t('import.nothing-new')} />;

  const sites =
    new_sites.slice(0, SITES_NAMED).join(', ') + (new_sites.length > SITES_NAMED ? '…' : '');
  return (
    <Alert
      type="success"
      title={t('import.ready', { changes: inWords(result) })}
      description={
        state.target === 'book' ? t('import.no-mail') : sites && t('import.new-sites', { sites })
      }
    />
  );
}

/** What importing the file would do. */
export function Outcome({ result, state }: { result: ImportResult; state: Import }): ReactNode {
  const t = useT();
  const { differing } = result.total;
  return (
    <>
      <Verdict result={result} state={state} />
      {differing > 0 && (
        <Checkbox
          checked={state.options.update}
          onChange={({ target }) => state.choose({ update: target.checked, keep: [] })}
        >
          {t('import.update', { count: differing })}
        </Checkbox>
      )}
    </>
  );
}
