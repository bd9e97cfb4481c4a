export type CustomersKey =
  | 'list.title'
  | 'list.description'
  | 'list.search'
  | 'list.empty'
  | 'list.empty-hint'
  | 'customer.name'
  | 'customer.contact'
  | 'customer.stage'
  | 'customer.access'
  | 'customer.sites'
  | 'customer.cameras'
  | 'customer.cameras-online'
  | 'customer.added';
