import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import type { ImportRow } from '@portal/shared-contracts/devices';
import { Alert, Button, useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge, orEmpty } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { Code } from '../parts';
import styles from './import.module.css';

const ROWS_AT_A_TIME = 100;
const SITES_NAMED = 10;
const HEADINGS = [
  'import.line',
  'name',
  'serial',
  'mac',
  'kind',
  'site',
  'parent',
  'status',
] as const;

export const isFlawed = (row: ImportRow): boolean => row.errors.length > 0;

function PreviewRow({ row }: { row: ImportRow }): ReactNode {
  const t = useT();
  const kinds = useLabels(DEVICE_KIND_LABELS);
  return (
    <tbody data-flawed={isFlawed(row)}>
      <tr>
        <td>{row.line}</td>
        <td>{orEmpty(row.name)}</td>
        <td>
          <Code>{orEmpty(row.serial)}</Code>
        </td>
        <td>
          <Code>{orEmpty(row.mac)}</Code>
        </td>
        <td>{kinds.of(row.kind as DeviceKind)}</td>
        <td>{orEmpty(row.site)}</td>
        <td>{orEmpty(row.bridge)}</td>
        <td>
          {!isFlawed(row) && (
            <Badge tone={row.exists ? 'neutral' : 'good'}>
              {t(row.exists ? 'devices.import.exists' : 'devices.import.new')}
            </Badge>
          )}
        </td>
      </tr>
      {row.errors.map((error) => (
        <tr key={error}>
          <td colSpan={HEADINGS.length}>
            <div className={styles.error}>{error}</div>
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** Rows with errors come first, since in a long file nobody would find them. */
export function ImportPreview({
  rows,
  newSites,
}: {
  rows: ImportRow[];
  newSites: string[];
}): ReactNode {
  const t = useT();
  const format = useFormat();
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const flawed = rows.filter(isFlawed);
  const ordered = [...flawed, ...rows.filter((row) => !isFlawed(row))];
  const existing = rows.filter(({ exists }) => exists).length;
  const sites =
    newSites.slice(0, SITES_NAMED).join(', ') + (newSites.length > SITES_NAMED ? '…' : '');

  return (
    <>
      {flawed.length > 0 ? (
        <Alert type="error" showIcon title={t('devices.import.flawed', { count: flawed.length })} />
      ) : (
        <Alert
          type="success"
          title={t('devices.import.summary', {
            added: format.number(rows.length - existing),
            existing: format.number(existing),
          })}
          description={sites && t('devices.import.new-sites', { sites })}
        />
      )}
      <div
        className={styles.scroller}
        role="region"
        aria-label={t('devices.import.preview')}
        tabIndex={0}
      >
        <table className={styles.table}>
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading}>{t(`devices.${heading}`)}</th>
              ))}
            </tr>
          </thead>
          {ordered.slice(0, shown).map((row) => (
            <PreviewRow key={row.line} row={row} />
          ))}
        </table>
        {shown < rows.length && (
          <Button type="link" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
            {t('devices.import.more', { count: rows.length - shown })}
          </Button>
        )}
      </div>
    </>
  );
}
