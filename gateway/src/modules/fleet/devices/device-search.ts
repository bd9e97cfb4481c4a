import { and, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { everyWordAcross, scopedView, scopeHint, searchTextHolds } from '../../../platform';
import type { DealerContext, Scope } from '../../../platform';
import { customersNamed, sitesNamed } from '../../customers';
import { devices } from './tables';

/** What to select from, for the conditions below to use their indexes. */
export const searchableDevices = scopedView(devices);

export const idsOfDevices = (scope: Scope, condition: SQL | undefined): SQL =>
  sql`(select ${devices.id} from ${searchableDevices} where ${and(scopeHint(devices, scope), condition)})`;

/** Each word is in the device, or in the name of its site or its customer. */
export const deviceMatches = (
  text: string | undefined,
  { db, actor }: DealerContext,
  { needsOwnWord = false } = {},
): Promise<SQL | undefined> =>
  everyWordAcross(db, text, {
    own: (words) => searchTextHolds(devices, words),
    related: (word) => [
      [devices.siteId, sitesNamed(word, actor)],
      [devices.customerId, customersNamed(word, actor)],
    ],
    needsOwnWord,
  });
