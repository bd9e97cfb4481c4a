import { or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { contains } from '../platform/lists/filters';
import { devices } from './tables';

/** Half a MAC or more, however its digits are grouped. A word such as "cafe" is not taken for one. */
export function hasMac(text: string): SQL | undefined {
  const digits = text.normalize('NFKC').replace(/[\s:.\p{Pd}]/gu, '');
  return /^[\da-f]{6,12}$/i.test(digits)
    ? sql`replace(${devices.mac}, ':', '') like ${`%${digits.toUpperCase()}%`}`
    : undefined;
}

/** The device's name, serial, model or MAC holds the text. */
export const deviceMentions = (text: string): SQL | undefined =>
  or(contains(text, devices.name, devices.serial, devices.model, devices.mac), hasMac(text));
