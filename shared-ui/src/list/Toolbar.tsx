import Button from 'antd/es/button';
import Select from 'antd/es/select';
import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useText } from '../core/i18n/use-text';
import styles from './DataList.module.css';
import { FilterControl } from './FilterControl';
import { SearchBox } from './SearchBox';
import type { Filter } from './types';
import type { ListState } from './use-list-state';
import { useWording } from './wording';

interface Sorting {
  columns: readonly { title: string; sort?: string }[];
  sort: string | undefined;
}

function SortSelect({ columns, sort, state }: Sorting & { state: ListState }): ReactNode {
  const t = useText();
  const orders = columns.flatMap(({ sort: value, title }) =>
    value
      ? [
          { value, label: t('ui.ascending', { title }) },
          { value: `-${value}`, label: t('ui.descending', { title }) },
        ]
      : [],
  );
  if (orders.length === 0) return null;
  return (
    <Select
      className={styles.filter}
      aria-label={t('ui.sort')}
      placeholder={t('ui.sort')}
      virtual={false}
      popupMatchSelectWidth={false}
      options={orders}
      value={orders.find((order) => order.value === sort)?.value}
      onChange={(order) => state.update({ sort: order })}
    />
  );
}

interface ToolbarProps {
  state: ListState;
  searchLabel?: string;
  filters: readonly Filter[];
  /** Given on a phone, where cards have no headings to sort by. */
  sorting?: Sorting;
  /** The export button. */
  children: ReactNode;
}

/** On a phone, everything but the search folds behind one button, which counts the filters set. */
export function Toolbar({
  state,
  searchLabel,
  filters,
  sorting,
  children,
}: ToolbarProps): ReactNode {
  const word = useWording();
  const [isOpen, setIsOpen] = useState(false);
  const folds = !!sorting && (filters.length > 0 || sorting.columns.some(({ sort }) => sort));
  const setCount = Object.keys(state.values).filter((name) => name !== 'q').length;

  return (
    <div className={styles.toolbar}>
      {searchLabel && (
        <SearchBox
          label={searchLabel}
          value={String(state.values.q ?? '')}
          onSearch={(q) => state.update({ q })}
        />
      )}
      {folds && (
        <Button icon={<ListFilter />} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          {setCount > 0 ? `${word('filters')} · ${setCount}` : word('filters')}
        </Button>
      )}
      {(isOpen || !folds) && (
        <div className={folds ? styles.folded : styles.unfolded}>
          {filters.map((filter) => (
            <FilterControl key={filter.label} filter={filter} state={state} />
          ))}
          {sorting && <SortSelect {...sorting} state={state} />}
          {children && <span className={styles.export}>{children}</span>}
        </div>
      )}
    </div>
  );
}
