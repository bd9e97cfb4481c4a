import { IMPORT_FIELD_LABELS, IMPORT_FIELDS } from '@portal/shared-contracts/imports';
import { best } from './sheet';
import type { Line } from './sheet';
import { HEADINGS, KIND_WORDS, LANGUAGE_WORDS, LOOSE_HEADINGS, SUBJECT_WORDS } from './vocabulary';

/** How far down a title and notes may push the column names. */
export const HEADER_WITHIN = 30;

/** Ignores case, width, spaces, punctuation and a note in brackets, as in "Serial No. (required)". */
export const keyword = (text: string): string =>
  text
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|[^\p{L}\p{N}]/gu, '');

function recognizer<Value extends string>(spellings: Partial<Record<Value, string>>) {
  const meanings = new Map(
    (Object.entries(spellings) as [Value, string][]).flatMap(([value, list]) =>
      list.split(' ').flatMap((spelling) => (spelling ? [[spelling, value] as const] : [])),
    ),
  );
  return (text: string): Value | undefined => meanings.get(keyword(text));
}

const HEADINGS_AND_LABELS = { ...HEADINGS };
for (const field of IMPORT_FIELDS.book)
  for (const label of Object.values(IMPORT_FIELD_LABELS[field]))
    HEADINGS_AND_LABELS[field] += ` ${keyword(label)}`;

export const fieldNamed = recognizer(HEADINGS_AND_LABELS);
export const fieldLooselyNamed = recognizer(LOOSE_HEADINGS);
export const subjectNamed = recognizer(SUBJECT_WORDS);
export const kindNamed = recognizer(KIND_WORDS);
export const languageNamed = recognizer(LANGUAGE_WORDS);

/** How many of the known fields a line names. */
const headerScore = ({ cells }: Line): number =>
  new Set(
    cells.flatMap(
      (cell) => (cell && (fieldNamed(cell.text) ?? fieldLooselyNamed(cell.text))) ?? [],
    ),
  ).size;

export const tableScore = (lines: Line[]): number =>
  Math.max(0, ...lines.slice(0, HEADER_WITHIN).map(headerScore));

/** The line that names the most fields. Where too few are known to tell, the first of the widest. */
export function headerOf(lines: Line[]): Line | undefined {
  const top = lines.slice(0, HEADER_WITHIN);
  return best(top, tableScore(top) > 1 ? headerScore : ({ cells }) => cells.filter(Boolean).length);
}
