import { segment, withQuery } from './address';

export const workLinks = {
  workOrders: (filter: { q?: string; state?: string; customerId?: string; siteId?: string } = {}) =>
    withQuery('/work-orders', filter),
  newWorkOrder: (about: { siteId?: string; deviceId?: string } = {}) =>
    withQuery('/work-orders/new', about),
  workBoard: (choice: { day?: string; span?: 'day' | 'week' } = {}) =>
    withQuery('/work-orders/board', choice),
  workOrder: (id: string) => `/work-orders/${segment(id)}`,
  myJobs: () => '/my-jobs',
  myJob: (id: string) => `/my-jobs/${segment(id)}`,
};
