export type DiscoverKey =
  | 'discover.title'
  | 'discover.description'
  | 'resources.label'
  | 'resources.search'
  | 'resources.kind'
  | 'resources.empty'
  | 'resources.empty-hint'
  | 'resources.updated';
