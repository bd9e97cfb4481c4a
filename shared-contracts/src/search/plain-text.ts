// The database's `plain_text` and `search_key` do the same to the text that is searched.

const UNMARKED: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' },
  ...{ ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', ς: 'σ' },
};
const PUNCTUATION = /[-.,:;/()+"\u2010-\u2015\u2212“”。、·]/g;

/** In lower case, and without accents, apostrophes or invisible characters. */
const plainText = (text: string): string =>
  text
    .replaceAll('´', '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036F]|['`‘’ʼ]|\p{DI}/gu, '')
    .toLowerCase()
    .replace(/./g, (letter) => UNMARKED[letter] ?? letter);

/** What is left to compare, once case, accents, spacing and punctuation don't count. */
export const searchKey = (text: string): string =>
  plainText(text).replace(PUNCTUATION, '').replace(/\s/g, '');

/** The words of a search, as they were typed. Mere punctuation is no word. */
export const splitSearch = (search: string): string[] =>
  search.split(/[\s,，、]+/).filter(searchKey);

/** The text holds every word of the search, in any order. */
export function holdsWords(text: string, search: string): boolean {
  const key = searchKey(text);
  const words = splitSearch(search);
  return (words.length > 0 || !search) && words.every((word) => key.includes(searchKey(word)));
}
