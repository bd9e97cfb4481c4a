import { nationalDigits } from '@portal/shared-contracts/phones';
import { searchKey, splitSearch } from '@portal/shared-contracts/search';

/** One word of a search. Its patterns are for `like`, and any one of them finds it. */
export interface SearchWord {
  key: string;
  /** For a `search_key`. */
  inKey: string[];
  /** For a `search_text`, whose layout is described where the migrations create that function. */
  inSearchText: string[];
}

/** What was typed, or some of its words. */
export type Search = string | SearchWord | SearchWord[];

/** Each word costs a few lookups, and this many single out any record. */
const MAX_WORDS = 12;
const TRIGRAM_LENGTH = 3;
const MIN_PHONE_DIGITS = 7;

export const escapeLike = (text: string): string => text.replace(/[\\%_]/g, '\\$&');
const holding = (text: string): string => `%${escapeLike(text)}%`;
const isShort = (key: string): boolean => [...key].length < TRIGRAM_LENGTH;
const asWords = (key: string): string => key.replace(/[a-z]+|\d+|./gu, ' $&');

/** Four digits of a MAC or more. What may be a word, such as "cafe", is taken only for the last ones. */
function macPatterns(typed: string): string[] {
  const digits = searchKey(typed).toUpperCase();
  if (!/^[\dA-F]{4,12}$/.test(digits)) return [];
  return [holding(/^[a-z]{4,5}$/i.test(typed) ? `${digits}\n` : digits)];
}

/** Each typed word's run of neighbours that are all digits, such as `+1 415 555 0111`. */
function digitRuns(typed: string[]): string[][] {
  let run: string[] = [];
  return typed.map((word) => {
    if (!/^\d+$/.test(searchKey(word))) {
      run = [];
      return [];
    }
    run.push(word);
    return run;
  });
}

/** A phone may be stored with or without its country code or its leading zero. */
function phoneKeys(run: string[]): string[] {
  const phone = run.join(' ').normalize('NFKC');
  const digits = searchKey(phone);
  if (digits.length < MIN_PHONE_DIGITS) return [];
  return [digits, nationalDigits(phone) ?? ''].filter((key) => key.length >= MIN_PHONE_DIGITS - 1);
}

/**
 * One or two characters are in too many texts to be looked for anywhere. They must start a word, or
 * be written together with a neighbour, as `SN 12` is in `SN12`. Alone, they may also start a code.
 */
function shortPatterns(keys: string[], index: number): string[] {
  const [before, key = '', after] = [keys[index - 1], keys[index], keys[index + 1]];
  const joined = keys.length === 1 ? [`\n${key}`] : [before && before + key, after && key + after];
  return [asWords(key), ...joined].flatMap((text) => (text ? [holding(text)] : []));
}

function readWords(text: string): SearchWord[] {
  const typed = splitSearch(text).slice(0, MAX_WORDS);
  const keys = typed.map(searchKey);
  const runs = digitRuns(typed);
  const asOneMac = typed.length > 1 ? macPatterns(typed.join(' ')) : [];

  return typed.map((word, index) => {
    const key = searchKey(word);
    const phones = phoneKeys(runs[index] ?? []).map(holding);
    const own = isShort(key) ? shortPatterns(keys, index) : [holding(key), ...macPatterns(word)];
    return {
      key,
      inKey: [...new Set([holding(key), ...phones])],
      inSearchText: [...new Set([...own, ...phones, ...asOneMac])],
    };
  });
}

export const wordsOf = (search: Search): SearchWord[] =>
  typeof search === 'string' ? readWords(search) : [search].flat();
