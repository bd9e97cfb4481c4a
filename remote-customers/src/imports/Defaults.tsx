import { MAX_MODEL_LENGTH, OWN_MANUFACTURER } from '@portal/shared-contracts/devices';
import { LANGUAGE_NAMES } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import type { ImportResult } from '@portal/shared-contracts/imports';
import { Alert, Button } from '@portal/shared-ui/core';
import { Input } from '@portal/shared-ui/form';
import { Muted } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useTimeZoneOptions } from '../sites/use-time-zone-options';
import { Choice } from './Choice';
import styles from './import.module.css';
import { useT } from './locales';
import type { Import } from './use-import';

type Default = ImportResult['defaults'][number];

function MakerQuestion({ rows, state }: { rows: number; state: Import }): ReactNode {
  const t = useT();
  const { manufacturer = '' } = state.options;
  const answer = (name: string): void => state.choose({ manufacturer: name });
  return (
    <Alert
      type={manufacturer ? 'info' : 'warning'}
      role="group"
      title={t('import.maker', { count: rows })}
      description={
        <div className={styles.part}>
          {t('import.maker-hint', { ours: OWN_MANUFACTURER })}
          <div className={styles.maker}>
            <Input
              aria-label={t('import.maker-name')}
              placeholder={t('import.maker-unknown')}
              maxLength={MAX_MODEL_LENGTH}
              value={manufacturer}
              onChange={({ target }) => answer(target.value)}
            />
            <Button onClick={() => answer(OWN_MANUFACTURER)}>
              {t('import.maker-ours', { ours: OWN_MANUFACTURER })}
            </Button>
          </div>
        </div>
      }
    />
  );
}

function TimeZoneChoice({ rows, example, state }: Default & { state: Import }): ReactNode {
  const t = useT();
  return (
    <div className={styles.choices}>
      <Choice
        label={t('import.default.timezone', { count: rows })}
        value={state.options.timezone ?? example}
        options={useTimeZoneOptions()}
        onChange={(timezone) => state.choose({ timezone })}
      />
    </div>
  );
}

/** What the portal fills in where the file says nothing. A default kind is among the values to match. */
export function Defaults({ result, state }: { result: ImportResult; state: Import }): ReactNode {
  const t = useT();
  const defaults = result.defaults.filter(({ field }) => field !== 'kind');
  if (defaults.length === 0) return null;

  function show(each: Default): ReactNode {
    const { field, rows: count } = each;
    if (field === 'manufacturer') return <MakerQuestion key={field} rows={count} state={state} />;
    if (field === 'timezone') return <TimeZoneChoice key={field} {...each} state={state} />;
    if (field !== 'name' && field !== 'serial' && field !== 'site' && field !== 'language')
      return null;
    const example = field === 'language' ? LANGUAGE_NAMES[each.example as Language] : each.example;
    return <p key={field}>{t(`import.default.${field}`, { count, example })}</p>;
  }

  return (
    <section className={styles.part} aria-label={t('import.defaults')}>
      <h3>{t('import.defaults')}</h3>
      <Muted>{t('import.defaults-hint')}</Muted>
      {defaults.map(show)}
    </section>
  );
}
