export type RevenueKey =
  | 'plans.title'
  | 'plans.description'
  | 'plans.search'
  | 'plans.empty'
  | 'plans.empty-hint'
  | 'plan.name'
  | 'plan.default'
  | 'plan.price'
  | 'plan.platform'
  | 'plan.earnings';
