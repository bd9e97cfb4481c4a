import Checkbox from 'antd/es/checkbox/Checkbox';
import type { ReactNode } from 'react';
import { useText } from '../core/i18n/use-text';

export interface Selection {
  ids: string[];
  selectableIds: string[];
  onChange: (ids: string[]) => void;
}

export function SelectRow({ id, selection }: { id: string; selection: Selection }): ReactNode {
  const { ids, onChange } = selection;
  return (
    <Checkbox
      aria-label={useText()('ui.select-row')}
      disabled={!selection.selectableIds.includes(id)}
      checked={ids.includes(id)}
      onChange={({ target }) =>
        onChange(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
      }
    />
  );
}

export function SelectAll({ selection }: { selection: Selection }): ReactNode {
  const { ids, selectableIds, onChange } = selection;
  const hasAll = ids.length > 0 && ids.length === selectableIds.length;
  return (
    <Checkbox
      aria-label={useText()('ui.select-all')}
      checked={hasAll}
      indeterminate={!hasAll && ids.length > 0}
      onChange={() => onChange(hasAll ? [] : selectableIds)}
    />
  );
}
