import { useLocation } from 'react-router-dom';
import { useHost } from '../core/host-context';
import type { Filter, ListValues } from './types';

export interface ListState {
  /** The search words and the filters that are set. */
  values: ListValues;
  sort: string | undefined;
  /** From 1, whatever the gateway counts from. */
  page: number;
  isFiltered: boolean;
  /** One history entry for each call. Anything but a change of page returns to the first. */
  update: (changes: ListValues, options?: { replace?: boolean }) => void;
  clearFilters: () => void;
}

const MULTI_VALUED = ['range'];

/** The URL is the only place where a list's state lives, so links, reloads and Back all keep it. */
export function useListState(filters: readonly Filter[], prefix: string): ListState {
  const { location, navigate } = useHost();
  const parameters = new URLSearchParams(useLocation().search);
  const names = [
    'q',
    ...filters.flatMap((filter) => (filter.kind === 'time' ? ['period', 'range'] : filter.name)),
  ];

  const values: ListValues = {};
  for (const name of names) {
    const given = parameters.getAll(prefix + name).filter(Boolean);
    if (given.length > 0) values[name] = MULTI_VALUED.includes(name) ? given : given[0];
  }

  const update: ListState['update'] = (changes, options) => {
    // From the host, since the rendered location may be a moment behind.
    const { pathname, search, hash } = location.get();
    const next = new URLSearchParams(search);
    for (const [name, value] of Object.entries({ page: undefined, ...changes })) {
      next.delete(prefix + name);
      for (const item of [value ?? []].flat().filter(Boolean)) next.append(prefix + name, item);
    }
    const nextSearch = next.size > 0 ? `?${next.toString()}` : '';
    if (nextSearch !== search) navigate(pathname + nextSearch + hash, options);
  };

  const page = Number(parameters.get(`${prefix}page`));
  return {
    values,
    sort: parameters.get(`${prefix}sort`) ?? undefined,
    page: Number.isSafeInteger(page) && page > 1 ? page : 1,
    isFiltered: Object.keys(values).length > 0,
    update,
    clearFilters: () => update(Object.fromEntries(names.map((name) => [name, undefined]))),
  };
}
