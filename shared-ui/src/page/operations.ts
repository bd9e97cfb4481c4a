import type {
  ApiClient,
  InputOf,
  ListId,
  ListPage,
  ReadId,
  ResultOf,
  RowOf,
} from '@portal/shared-contracts/api';
import type { Topic } from '@portal/shared-contracts/host';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import { useHost } from '../core/host-context';
import { useQueryClient } from './query-client';

export interface ReadOptions {
  /** Reads again when the gateway announces a change to one of these. */
  live?: readonly Topic[];
  enabled?: boolean;
  /** Keeps showing the last result while that of a new input loads. */
  keepPrevious?: boolean;
  refetchIntervalMs?: number;
}

export type Read<Result> = UseQueryResult<Result, unknown>;

/** Reads an operation. A reply belongs to its input, so a slow one never replaces a later one. */
export function useRead<Id extends ReadId>(
  id: Id,
  input: InputOf<Id>,
  { live, enabled, keepPrevious, refetchIntervalMs }: ReadOptions = {},
): Read<ResultOf<Id>> {
  const { api } = useHost();
  return useQuery<ResultOf<Id>, unknown>(
    {
      queryKey: [id, input],
      queryFn: ({ signal }) => api.call(id, input, { signal }),
      meta: { live },
      enabled,
      placeholderData: keepPrevious ? keepPreviousData : undefined,
      refetchInterval: refetchIntervalMs,
    },
    useQueryClient(),
  );
}

/** For the parts that work with any list, and so can't know its query's type. */
export function useListRead<Id extends ListId>(
  id: Id,
  query: object,
  options: ReadOptions,
): Read<ListPage<RowOf<Id>>> {
  return useRead<ListId>(id, { query }, { ...options, keepPrevious: true }) as Read<
    ListPage<RowOf<Id>>
  >;
}

/** Calls an operation that changes something, then reads again whatever is on screen. */
export function useWrite(): ApiClient['call'] {
  const { api } = useHost();
  const client = useQueryClient();
  return useCallback<ApiClient['call']>(
    // After a refusal too, since it often means that the screen was out of date.
    (id, input, options) =>
      api.call(id, input, options).finally(() => void client.invalidateQueries()),
    [api, client],
  );
}
