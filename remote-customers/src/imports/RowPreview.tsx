import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { IMPORT_FIELD_LABELS } from '@portal/shared-contracts/imports';
import type { ImportField, ImportResult, ImportRow } from '@portal/shared-contracts/imports';
import { Button, useLabels } from '@portal/shared-ui/core';
import { Checkbox } from '@portal/shared-ui/form';
import { Badge, Muted, orEmpty } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import styles from './import.module.css';
import { useT } from './locales';
import type { Import } from './use-import';

const ROWS_AT_A_TIME = 100;
const FIELDS = [
  'customer',
  'contact',
  'site',
  'name',
  'serial',
  'mac',
  'kind',
  'bridge',
  'model',
  'manufacturer',
] as const;
type Shown = (typeof FIELDS)[number];

const urgencyOf = ({ errors, differences }: ImportRow): number =>
  errors.length > 0 ? 2 : Number(differences.length > 0);

function Status({ row }: { row: ImportRow }): ReactNode {
  const t = useT();
  if (row.errors.length > 0) return <Badge tone="bad">{t('import.status.error')}</Badge>;
  if (row.differences.length > 0) return <Badge tone="warn">{t('import.status.differs')}</Badge>;
  if (row.exists) return <Badge>{t('import.status.same')}</Badge>;
  return <Badge tone="good">{t('import.status.new')}</Badge>;
}

function Differences({ row, state }: { row: ImportRow; state: Import }): ReactNode {
  const t = useT();
  const labels = useLabels(IMPORT_FIELD_LABELS);
  const { update, keep = [] } = state.options;
  const { sheet, line } = row;
  const others = keep.filter((each) => each.sheet !== sheet || each.line !== line);
  const isKept = others.length < keep.length;

  return (
    <div className={styles.remark}>
      {row.differences.map(({ field, stored, given }) => (
        <div key={field}>
          {t('import.difference', { field: labels.of(field), stored: stored || '-', given })}
        </div>
      ))}
      {update && (
        <Checkbox
          checked={!isKept}
          onChange={() => state.choose({ keep: isKept ? others : [...others, { sheet, line }] })}
        >
          {t('import.update-row', { line })}
        </Checkbox>
      )}
    </div>
  );
}

function PreviewRow({
  row,
  fields,
  state,
}: {
  row: ImportRow;
  fields: Shown[];
  state: Import;
}): ReactNode {
  const t = useT();
  const kinds = useLabels(DEVICE_KIND_LABELS);
  const textOf = (field: Shown): string =>
    field === 'kind' && row.kind ? kinds.of(row.kind as DeviceKind) : row[field];
  const isDefault = (field: ImportField): boolean => row.defaults.includes(field);

  return (
    <tbody data-flawed={row.errors.length > 0}>
      <tr>
        <td>
          {state.target === 'book' && row.sheet} {row.line}
        </td>
        <td>
          <Status row={row} />
        </td>
        {fields.map((field) => (
          <td key={field}>
            {orEmpty(textOf(field))}{' '}
            {isDefault(field) && row[field] && <Muted>({t('import.default')})</Muted>}
          </td>
        ))}
      </tr>
      {urgencyOf(row) > 0 && (
        <tr>
          <td colSpan={fields.length + 2}>
            {row.errors.map((error) => (
              <div key={error} className={styles.remark} data-error>
                {error}
              </div>
            ))}
            {row.differences.length > 0 && <Differences row={row} state={state} />}
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** Rows with errors come first, then those that differ, since in a long file nobody would find them. */
export function RowPreview({ result, state }: { result: ImportResult; state: Import }): ReactNode {
  const t = useT();
  const labels = useLabels(IMPORT_FIELD_LABELS);
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const rows = result.rows.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  const fields = FIELDS.filter((field) => rows.some((row) => row[field]));
  if (rows.length === 0) return null;

  return (
    <div className={styles.scroller} role="region" aria-label={t('import.preview')} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th>{t('import.line')}</th>
            <th>{t('import.status')}</th>
            {fields.map((field) => (
              <th key={field}>{labels.of(field)}</th>
            ))}
          </tr>
        </thead>
        {rows.slice(0, shown).map((row) => (
          <PreviewRow key={`${row.sheet} ${row.line}`} row={row} fields={fields} state={state} />
        ))}
      </table>
      {shown < rows.length ? (
        <Button type="link" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          {t('import.more', { count: result.total.rows - shown })}
        </Button>
      ) : (
        rows.length < result.total.rows && (
          <p className={styles.remark}>
            {t('import.unlisted', { count: result.total.rows - rows.length })}
          </p>
        )
      )}
    </div>
  );
}
