import {
  IMPORT_FIELD_LABELS,
  IMPORT_FIELDS,
  TEXT_ENCODINGS,
} from '@portal/shared-contracts/imports';
import type {
  ImportField,
  ImportOptions,
  ImportResult,
  ImportSheet,
} from '@portal/shared-contracts/imports';
import { useLabels } from '@portal/shared-ui/core';
import { Checkbox } from '@portal/shared-ui/form';
import { Muted } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { Choice } from './Choice';
import styles from './import.module.css';
import { useT } from './locales';
import type { Import } from './use-import';

type Column = ImportSheet['columns'][number];

const NOT_READ = '';

/** A, B, … Z, AA, as a spreadsheet names its columns. */
const lettersOf = (index: number): string =>
  (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

function SheetColumns({ sheet, state }: { sheet: ImportSheet; state: Import }): ReactNode {
  const t = useT();
  const labels = useLabels(IMPORT_FIELD_LABELS);
  const { target, options, choose } = state;
  const nameOf = ({ heading, index }: Column): string =>
    heading || t('import.column', { letters: lettersOf(index) });
  const choiceFor = ({ index, heading }: Column) =>
    options.columns?.find(
      (each) => each.sheet === sheet.name && each.index === index && each.heading === heading,
    );
  const fieldOf = (column: Column) => (choiceFor(column) ?? column).field;
  const unread = sheet.columns.filter((column) => !fieldOf(column));
  const fields = [
    { value: NOT_READ, label: t('import.not-read') },
    ...IMPORT_FIELDS[target].map((value) => ({ value, label: labels.of(value) })),
  ];

  function feed(column: Column, field: ImportField | null): void {
    const { index, heading } = column;
    const others = options.columns?.filter((each) => each !== choiceFor(column)) ?? [];
    choose({ columns: [...others, { sheet: sheet.name, index, heading, field }] });
  }

  return (
    <>
      <div className={styles.choices}>
        {sheet.columns.map((column) => (
          <Choice
            key={column.index}
            label={nameOf(column)}
            detail={column.samples.join(' · ') || t('import.no-values')}
            value={fieldOf(column) ?? NOT_READ}
            status={fieldOf(column) ? undefined : 'warning'}
            options={fields}
            onChange={(value) => feed(column, value === NOT_READ ? null : (value as ImportField))}
          />
        ))}
      </div>
      {unread.length > 0 && <p>{t('import.unread', { columns: unread.map(nameOf).join(', ') })}</p>}
    </>
  );
}

export function ColumnChoices({
  result,
  state,
}: {
  result: ImportResult;
  state: Import;
}): ReactNode {
  const t = useT();
  const { options, choose } = state;
  const { encoding, sheets } = result;
  const isRead = ({ name, read }: ImportSheet): boolean =>
    options.sheets?.find((each) => each.name === name)?.read ?? read;
  const toggle = (toggled: ImportSheet): void =>
    choose({
      sheets: sheets.map((sheet) => ({
        name: sheet.name,
        read: isRead(sheet) !== (sheet === toggled),
      })),
    });

  return (
    <section className={styles.part} aria-label={t('import.columns')}>
      <h3>{t('import.columns')}</h3>
      <Muted>{t('import.columns-hint')}</Muted>
      {sheets.map((sheet) => (
        <div key={sheet.name} className={styles.part}>
          {sheets.length > 1 && (
            <Checkbox checked={isRead(sheet)} onChange={() => toggle(sheet)}>
              <strong>{t('import.sheet', { name: sheet.name, count: sheet.rows })}</strong>{' '}
              {sheet.hidden && t('import.hidden')}
            </Checkbox>
          )}
          {isRead(sheet) && <SheetColumns sheet={sheet} state={state} />}
        </div>
      ))}
      {encoding && (
        <div className={styles.choices}>
          <Choice
            label={t('import.encoding')}
            detail={t('import.encoding-hint')}
            value={options.encoding ?? encoding}
            options={TEXT_ENCODINGS.map((value) => ({ value, label: value }))}
            onChange={(value) => choose({ encoding: value as ImportOptions['encoding'] })}
          />
        </div>
      )}
    </section>
  );
}
