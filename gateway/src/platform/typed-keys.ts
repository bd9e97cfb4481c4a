import { randomInt } from 'node:crypto';

/** Without 0, 1, I and O, which people mix up. Twenty of these make 100 bits. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

/** A key for people to type, with a dash between its groups. */
export function randomKey(groupLength: 4 | 5, length = 20): string {
  const group = (): string =>
    Array.from({ length: groupLength }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: length / groupLength }, group).join('-');
}

/** Case, spaces, dashes, invisible and full-width characters make no difference to a key. */
export const plainKey = (key: string): string =>
  key
    .normalize('NFKC')
    .replace(/[\s\p{Dash}\p{Cf}]/gu, '')
    .toUpperCase();
