import { Refusal } from './refusal';
import type { FieldProblem } from './refusal';

type FieldValue = string | Record<string, string>[] | null | undefined;
type Fields = Record<string, FieldValue>;

/** For comparing and for showing. Blank is the same as none, and a list's order doesn't count. */
function asText(value: FieldValue): string {
  if (!Array.isArray(value)) return value ?? '';
  return value
    .map((item) => Object.values(item).join(', '))
    .sort()
    .join('; ');
}

function conflictIn(field: string, current: FieldValue): FieldProblem {
  const value = asText(current);
  const wording = value ? 'platform:edit.changed-to' : 'platform:edit.emptied';
  return { field, wording, values: { value }, current };
}

/**
 * The record to store for an edit. Only the fields that its `original` names replace those of
 * `current`, which the caller has locked. An edit without `original` replaces them all.
 */
export function mergeEdit<Edit extends { original?: Fields }>(
  current: Record<Exclude<keyof Edit, 'original'>, FieldValue>,
  { original, ...submitted }: Edit,
): Omit<Edit, 'original'> {
  if (!original) return submitted;
  const stored: Fields = current;
  const merged = { ...submitted } as Fields;
  const conflicts: FieldProblem[] = [];

  for (const field of Object.keys(merged)) {
    const expected = [asText(original[field]), asText(merged[field])];
    if (!(field in original)) merged[field] = stored[field];
    else if (!expected.includes(asText(stored[field])))
      conflicts.push(conflictIn(field, stored[field]));
  }
  if (conflicts.length > 0) {
    const wording = 'platform:edit.conflict';
    throw new Refusal({ status: 409, code: 'edit_conflict', wording }, {}, conflicts);
  }
  return merged as Omit<Edit, 'original'>;
}
