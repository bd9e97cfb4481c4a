import type { Gate } from '@portal/shared-contracts/access';
import type { ListId, RowOf } from '@portal/shared-contracts/api';
import type { Topic } from '@portal/shared-contracts/host';
import { DEFAULT_PAGE_SIZE } from '@portal/shared-contracts/rules';
import Alert from 'antd/es/alert';
import Button from 'antd/es/button';
import { SearchX } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useCan, useHold } from '../core/host-context';
import { useErrorMessage, useText } from '../core/i18n/use-text';
import type { ListQuery } from '../fields/RecordSelect';
import { useListRead } from '../page/operations';
import { EmptyState, ErrorState, LoadingState } from '../page/states';
import type { EmptyStateProps } from '../page/states';
import styles from './DataList.module.css';
import { ExportButton } from './ExportButton';
import { headingsOf } from './group-headings';
import { ListFooter } from './ListFooter';
import { PinLayoutContext, useRowLayout } from './row-layout';
import { RowCards } from './RowCards';
import { RowTable } from './RowTable';
import { Toolbar } from './Toolbar';
import type { Column, Filter, SortOrder } from './types';
import { useListState } from './use-list-state';
import { useSteadyRows } from './use-steady-rows';

export type ColumnOf<Id extends ListId> = Column<RowOf<Id>, SortOrder<Id>>;
export type FilterOf<Id extends ListId> = Filter<keyof ListQuery<Id> & string>;

export interface DataListProps<Id extends ListId> {
  operation: Id;
  /** Names the list for screen readers. */
  label: string;
  columns?: readonly ColumnOf<Id>[];
  /** Shows a grid of tiles in place of a table. */
  renderTile?: (row: RowOf<Id>) => ReactNode;
  /** Says what the search looks at. Without it there is no search box. */
  searchLabel?: string;
  filters?: readonly FilterOf<Id>[];
  /** Always sent, such as the customer whose page this is. */
  fixedQuery?: ListQuery<Id>;
  /** Sent for the screen but not for the export, such as a choice that folds rows together. */
  screenQuery?: ListQuery<Id>;
  defaultSort?: SortOrder<Id>;
  /** In this order, neighbouring rows with the same heading are shown under it. */
  groups?: { sort: SortOrder<Id>; headingOf: (row: RowOf<Id>) => string };
  pageSize?: number;
  firstPage?: 0 | 1;
  live?: readonly Topic[];
  /** For rows that change with the time alone, which nothing announces. */
  refetchIntervalMs?: number;
  /** Keeps new rows back, and offers them, while the pointer or a selection is in the list. */
  steady?: boolean;
  /** Shown when there are no rows and no filter is set. */
  empty: EmptyStateProps;
  /** Says why the filters find nothing, where that isn't simply that nothing matches. */
  noMatches?: EmptyStateProps;
  /** Makes rows selectable, and shows these buttons while some are selected. */
  bulkActions?: (selected: RowOf<Id>[], clear: () => void) => ReactNode;
  /** Whoever doesn't pass it gets no column of actions, and no selection. */
  editGate?: Gate;
  isSelectable?: (row: RowOf<Id>) => boolean;
  exportable?: boolean;
  /** Keeps the URL parameters of two lists on one page apart. */
  urlPrefix?: string;
}

/** The one list. Its search, filters, sort and page live in the URL, and the gateway applies them. */
export function DataList<Id extends ListId>(props: DataListProps<Id>): ReactNode {
  const { operation, label, renderTile, searchLabel, fixedQuery, live, empty } = props;
  const canEdit = useCan(props.editGate ?? 'signedIn') || !props.editGate;
  const columns = (props.columns ?? []).filter(({ actions }) => canEdit || !actions);
  const bulkActions = canEdit ? props.bulkActions : undefined;
  const { pageSize = DEFAULT_PAGE_SIZE, firstPage = 1, exportable = true, urlPrefix = '' } = props;
  const filters = (props.filters ?? []) as readonly Filter[];
  const t = useText();
  const messageOf = useErrorMessage();
  const layout = useRowLayout();
  const Rows = layout.isCards ? RowCards : RowTable;
  const top = useRef<HTMLElement>(null);

  const state = useListState(filters, urlPrefix);
  const sort = state.sort ?? props.defaultSort;
  const query = { ...state.values, ...fixedQuery, sort };
  const read = useListRead(
    operation,
    { ...query, ...props.screenQuery, page: state.page - 1 + firstPage, limit: pageSize },
    { live, refetchIntervalMs: props.refetchIntervalMs },
  );

  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const [isPointedAt, setIsPointedAt] = useState(false);
  const hasSelection = !!read.data?.results.some((row) => selectedIds.includes(row.id));
  const { result, waiting, showWaiting } = useSteadyRows(
    read.data,
    JSON.stringify([query, state.page, read.isPlaceholderData]),
    { isFrozen: !!props.steady && (isPointedAt || hasSelection), isPinned: layout.isPinned },
  );
  const rows = result?.results ?? [];
  const selectable = rows.filter((row) => props.isSelectable?.(row) ?? true);
  const selected = selectable.filter((row) => selectedIds.includes(row.id));
  useHold('dialog', selected.length > 0);

  const goToPage = (page: number, replace = false): void =>
    state.update({ page: page > 1 ? String(page) : undefined }, { replace });
  // An old link, or a deletion, can point past the last page.
  const isPastTheEnd =
    result !== undefined && !read.isPlaceholderData && rows.length === 0 && state.page > 1;
  const goToLastPage = useEffectEvent(() =>
    goToPage(Math.min(Math.ceil((result?.total ?? 0) / pageSize), state.page - 1), true),
  );
  useEffect(() => {
    if (isPastTheEnd) goToLastPage();
  }, [isPastTheEnd]);

  const clearButton = state.isFiltered && (
    <Button onClick={state.clearFilters}>{t('ui.clear-filters')}</Button>
  );

  function body(): ReactNode {
    if (!result)
      return read.isError ? (
        <ErrorState read={read} action={clearButton} />
      ) : (
        <LoadingState lines={8} />
      );
    if (rows.length === 0 && (isPastTheEnd || read.isPlaceholderData))
      return <LoadingState lines={8} />;
    if (rows.length === 0)
      return (
        <EmptyState
          {...(state.isFiltered
            ? {
                icon: <SearchX />,
                title: t('ui.no-matches'),
                action: clearButton,
                ...props.noMatches,
              }
            : empty)}
        />
      );
    if (renderTile) {
      return (
        <ul className={styles.tiles} aria-label={label}>
          {rows.map((row) => (
            <li key={row.id}>{renderTile(row)}</li>
          ))}
        </ul>
      );
    }
    const selection = bulkActions && {
      ids: selected.map((row) => row.id),
      selectableIds: selectable.map((row) => row.id),
      onChange: setSelectedIds,
    };
    return (
      <Rows
        label={label}
        rows={rows}
        columns={columns}
        sort={sort}
        selection={selection}
        headings={sort === props.groups?.sort ? headingsOf(rows, props.groups?.headingOf) : []}
        onSort={(order) => state.update({ sort: order })}
      />
    );
  }

  return (
    <section ref={top} className={styles.list} aria-busy={read.isPlaceholderData}>
      <Toolbar
        state={state}
        searchLabel={searchLabel}
        filters={filters}
        sorting={layout.isCards ? { columns, sort } : undefined}
      >
        {exportable && (
          <ExportButton operation={operation} query={query} disabled={rows.length === 0} />
        )}
      </Toolbar>

      {result && read.isError && (
        <Alert
          banner
          type="warning"
          title={t('ui.stale', { cause: messageOf(read.error) })}
          action={
            <Button size="small" onClick={() => void read.refetch()}>
              {t('ui.retry')}
            </Button>
          }
        />
      )}
      <div
        onPointerEnter={() => setIsPointedAt(!!props.steady)}
        onPointerLeave={() => setIsPointedAt(false)}
      >
        <div className={styles.waiting} aria-live="polite">
          {waiting > 0 && (
            <Button type="primary" shape="round" size="small" onClick={showWaiting}>
              {t('ui.show-new', { count: waiting })}
            </Button>
          )}
        </div>
        <div className={styles.body}>
          <PinLayoutContext value={layout.pin}>{body()}</PinLayoutContext>
        </div>
      </div>

      {selected.length > 0 && (
        <div className={styles.bulk}>
          <strong>{t('ui.selected', { count: selected.length })}</strong>
          <PinLayoutContext value={layout.pin}>
            {bulkActions?.(selected, () => setSelectedIds([]))}
          </PinLayoutContext>
        </div>
      )}
      {result && rows.length > 0 && (
        <ListFooter
          result={result}
          page={state.page}
          pageSize={pageSize}
          onPage={(page) => {
            goToPage(page);
            if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
          }}
        />
      )}
    </section>
  );
}
