import Checkbox from 'antd/es/checkbox/Checkbox';
import type { ReactNode } from 'react';
import { useText } from '../core/i18n/use-text';

export interface Selection {
  ids: string[];
  onChange: (ids: string[]) => void;
}

export function SelectRow({ id, selection }: { id: string; selection: Selection }): ReactNode {
  const { ids, onChange } = selection;
  return (
    <Checkbox
      aria-label={useText()('ui.select-row')}
      checked={ids.includes(id)}
      onChange={({ target }) =>
        onChange(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
      }
    />
  );
}

export function SelectAll({
  rows,
  selection: { ids, onChange },
}: {
  rows: { id: string }[];
  selection: Selection;
}): ReactNode {
  const hasAll = ids.length === rows.length;
  return (
    <Checkbox
      aria-label={useText()('ui.select-all')}
      checked={hasAll}
      indeterminate={!hasAll && ids.length > 0}
      onChange={() => onChange(hasAll ? [] : rows.map((row) => row.id))}
    />
  );
}
