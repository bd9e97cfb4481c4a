import type { ListId } from '@portal/shared-contracts/api';
import type { ReactNode } from 'react';
import type { ListQuery, RecordSource } from '../fields/RecordSelect';

export type SortOrder<Id extends ListId> = Extract<
  ListQuery<Id>[keyof ListQuery<Id> & 'sort'],
  string
>;

export interface Column<Row, Sort extends string = string> {
  title: string;
  /** Nothing, or an empty string, shows as '-'. */
  render: (row: Row) => ReactNode;
  /** The gateway's name for this order. */
  sort?: Sort;
  /** Right-aligned, with digits of equal width. */
  numeric?: boolean;
  /** Keeps each line of a cell whole, such as a date. */
  noWrap?: boolean;
  /** Holds the row's buttons. Its title is read out but not shown. */
  actions?: boolean;
  width?: number;
  /** The row's main figure or state. On a card it stands beside the name. Put it last in a wide table. */
  main?: boolean;
  /**
   * Puts the value, or a shorter form of it, on the line below a card's name. Where no column asks
   * for that, the first two do. The other columns show when the card is opened.
   */
  summary?: boolean | ((row: Row) => ReactNode);
  /** Cuts each line of a table's cell with an ellipsis when room runs out, but never below `width`. */
  truncate?: boolean;
  /** Holds an icon, which stands before the name on a card. Its title is read out but not shown. */
  icon?: boolean;
}

interface NamedFilter<Name> {
  /** The operation's query parameter, which is also the one in the URL. */
  name: Name;
  label: string;
  /** Filters that make no sense once this one changes, such as a site when its customer does. */
  resets?: Name[];
}

export type Filter<Name extends string = string> =
  | (NamedFilter<Name> & { kind: 'choice'; options: { value: string; label: string }[] })
  | (NamedFilter<Name> & {
      kind: 'record';
      /** Gets the other filters' values, to narrow its options. */
      source: (
        values: Partial<Record<Name, string>>,
      ) => { [Id in ListId]: RecordSource<Id> }[ListId];
    })
  /** Sets `period` or `range`. */
  | { kind: 'time'; label: string };

export type ListValues = Record<string, string | string[] | undefined>;
