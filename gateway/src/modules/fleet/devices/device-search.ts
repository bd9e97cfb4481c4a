import { and, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { scopedView, scopeHint, searchTextHolds } from '../../../platform';
import type { Scope } from '../../../platform';
import { devices } from './tables';

/** What to select from, for the conditions below to use their indexes. */
export const searchableDevices = scopedView(devices);

/** Half a MAC or more, however its digits are grouped. A word such as "cafe" is not taken for one. */
export function hasMac(text: string): SQL | undefined {
  const digits = text.normalize('NFKC').replace(/[\s:.\p{Pd}]/gu, '');
  return /^[\da-f]{6,12}$/i.test(digits)
    ? sql`replace(${devices.mac}, ':', '') like ${`%${digits.toUpperCase()}%`}`
    : undefined;
}

/** The device's name, serial, model or MAC holds the text. */
export const deviceMentions = (text: string): SQL | undefined =>
  or(searchTextHolds(devices, text), hasMac(text));

export const idsOfDevices = (scope: Scope, condition: SQL | undefined): SQL =>
  sql`(select ${devices.id} from ${searchableDevices} where ${and(scopeHint(devices, scope), condition)})`;
