// Pasted text carries characters that nobody sees, and signs that only look like the usual ones.
// Forms, calls and files all clean it here, so that what looks the same is the same.

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Joiners and variation selectors shape emoji and some scripts, such as Persian. Those stay. */
const SHAPING_OR_INVISIBLE =
  /((?<=[\p{sc=Arab}\p{M}\p{ExtPict}\p{EMod}])\p{Join_C}(?=[\p{L}\p{ExtPict}])|(?<=[\p{Emoji}\p{sc=Han}])(?<![\d#*])\p{VS})|\p{DI}/gu;

const singleSpaced = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A name, or any other text of one line. */
export const cleanLine = (text: string): string =>
  singleSpaced(text.replace(SHAPING_OR_INVISIBLE, '$1').normalize('NFC'));

/** A serial or the like. Full-width characters, dashes and curly apostrophes become the plain ones. */
export const cleanCode = (text: string): string =>
  singleSpaced(text.replace(INVISIBLE, '').normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’ʼ]/g, "'");

/** Also takes `mailto:pat@shop.example` and `Pat Doe <pat@shop.example>`, as mail programs copy them. */
export const cleanEmail = (text: string): string =>
  cleanCode(text)
    .toLowerCase()
    .replaceAll('。', '.')
    .replace(/^[^<>@]*<([^<>]+)>$/, '$1')
    .replace(/^mailto:/, '');
