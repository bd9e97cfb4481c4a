import type { InputOf, ListId, RowOf } from '@portal/shared-contracts/api';
import Select from 'antd/es/select';
import type { SelectProps } from 'antd/es/select';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useErrorMessage, useText } from '../core/i18n/use-text';
import { useListRead } from '../page/operations';
import { useDebounced } from './use-debounced';

export type ListQuery<Id extends ListId> = NonNullable<
  (InputOf<Id> & { query?: unknown })['query']
>;

export interface RecordSource<Id extends ListId> {
  /** A list that can be filtered by `id`, which is how a value from the URL gets its name. */
  operation: Id;
  query?: ListQuery<Id>;
  labelOf: (row: RowOf<Id>) => string;
}

type RecordSelectProps<Id extends ListId> = RecordSource<Id> &
  Omit<SelectProps<string | string[]>, 'options' | 'showSearch' | 'loading'> & {
    /** Names the values that a form starts with, where there are several. */
    known?: readonly { id: string; name: string }[];
  };

const OPTIONS_SHOWN = 50;

/** Picks from a list of any length: the gateway searches it, and nothing is read until it opens. */
export function RecordSelect<Id extends ListId>({
  operation,
  query,
  labelOf,
  known,
  onChange,
  ...props
}: RecordSelectProps<Id>): ReactNode {
  const t = useText();
  const messageOf = useErrorMessage();
  const [isOpen, setIsOpen] = useState(false);
  const [search, setSearch] = useState('');
  const [picked, setPicked] = useState<string | string[]>();
  const { value } = props;

  const useOptions = (filter: object, enabled: boolean) => {
    const read = useListRead(operation, filter, { enabled });
    return {
      read,
      options: (read.data?.results ?? []).map((row) => ({ value: row.id, label: labelOf(row) })),
    };
  };
  const { read, options } = useOptions(
    { ...query, q: useDebounced(search) || undefined, limit: OPTIONS_SHOWN },
    isOpen,
  );
  const needsName =
    typeof value === 'string' &&
    value !== picked &&
    !options.some((option) => option.value === value);
  const named = useOptions({ id: value }, needsName).options;

  return (
    <Select
      popupMatchSelectWidth={false}
      {...props}
      options={options}
      labelRender={(chosen) =>
        known?.find(({ id }) => id === chosen.value)?.name ??
        named.find((option) => option.value === chosen.value)?.label ??
        (chosen.label === chosen.value ? '…' : (chosen.label ?? '…'))
      }
      loading={read.isFetching}
      showSearch={{ filterOption: false, onSearch: setSearch }}
      notFoundContent={
        read.isError ? messageOf(read.error) : t(read.isPending ? 'ui.loading' : 'ui.no-matches')
      }
      onOpenChange={(open) => {
        setIsOpen(open);
        if (!open) setSearch('');
      }}
      onChange={(next, option) => {
        setPicked(next);
        onChange?.(next, option);
      }}
    />
  );
}
