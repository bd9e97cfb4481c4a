import { Hook } from '../../../platform';
import type { Db } from '../../../platform';

/** Those of the ids that are customers, in the order of their names. */
export const findCustomerNames = new Hook<
  [db: Db, ids: string[]],
  Promise<{ id: string; dealerId: string; name: string }[]>
>('findCustomerNames');

export const findAllCustomerIds = new Hook<[db: Db, dealerId: string], Promise<string[]>>(
  'findAllCustomerIds',
);
