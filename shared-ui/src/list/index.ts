// The list that every screen uses.
export { DataList } from './DataList';
export type { ColumnOf, DataListProps, FilterOf } from './DataList';
export { customerFilter, placeFilters } from './place-filters';
