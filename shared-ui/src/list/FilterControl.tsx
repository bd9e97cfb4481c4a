import type { ListId } from '@portal/shared-contracts/api';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import { RecordSelect } from '../fields/RecordSelect';
import type { RecordSource } from '../fields/RecordSelect';
import styles from './DataList.module.css';
import { TimeFilter } from './TimeFilter';
import type { Filter } from './types';
import type { ListState } from './use-list-state';

export function FilterControl({ filter, state }: { filter: Filter; state: ListState }): ReactNode {
  if (filter.kind === 'time') return <TimeFilter label={filter.label} state={state} />;

  const values = state.values as Record<string, string | undefined>;
  const resets = Object.fromEntries((filter.resets ?? []).map((name) => [name, undefined]));
  const common = {
    className: styles.filter,
    'aria-label': filter.label,
    placeholder: filter.label,
    allowClear: true,
    virtual: false,
    popupMatchSelectWidth: false,
    value: values[filter.name],
    onChange: (value?: string | string[]) => state.update({ ...resets, [filter.name]: value }),
  };

  return filter.kind === 'choice' ? (
    <Select {...common} options={filter.options} />
  ) : (
    <RecordSelect {...common} {...(filter.source(values) as RecordSource<ListId>)} />
  );
}
