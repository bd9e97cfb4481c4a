import type { z } from 'zod';
import { isMessageKey } from '../wording';
import { Refusal } from './refusal';
import type { FieldProblem } from './refusal';

const MAX_REPORTED_FIELDS = 20;

function describe(issue: z.core.$ZodIssue): Omit<FieldProblem, 'field'> {
  if (isMessageKey(issue.message)) return { wording: issue.message };
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input == null) return { wording: 'validation.required' };
      if (issue.expected === 'int') return { wording: 'platform:validation.whole-number' };
      return { wording: 'platform:validation.wrong-type', values: { type: issue.expected } };
    case 'invalid_value':
      return {
        wording: 'platform:validation.one-of',
        values: { options: issue.values.join(', ') },
      };
    case 'too_big': {
      const values = { max: Number(issue.maximum) };
      if (issue.origin === 'string') return { wording: 'validation.too-long', values };
      return {
        wording:
          issue.origin === 'array' ? 'platform:validation.too-many' : 'platform:validation.at-most',
        values,
      };
    }
    case 'too_small': {
      const values = { min: Number(issue.minimum) };
      const isCount = issue.origin === 'string' || issue.origin === 'array';
      if (isCount && values.min === 1) return { wording: 'validation.required' };
      if (issue.origin === 'string') return { wording: 'platform:validation.too-short', values };
      return {
        wording: isCount ? 'platform:validation.too-few' : 'platform:validation.at-least',
        values,
      };
    }
    default:
      return { wording: 'platform:validation.invalid-value' };
  }
}

function problemsOf(issue: z.core.$ZodIssue, part: string): FieldProblem[] {
  if (issue.code !== 'unrecognized_keys')
    return [{ field: issue.path.join('.') || part, ...describe(issue) }];
  return issue.keys.map((key) => ({
    field: [...issue.path, key].join('.'),
    wording: 'platform:validation.unknown-field',
  }));
}

/** PostgreSQL stores neither NUL nor half a surrogate pair. */
export function isStorable(value: unknown): boolean {
  if (typeof value === 'string') return !value.includes('\0') && value.isWellFormed();
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return true;
  return Object.values(value).every(isStorable);
}

function unstorable(value: unknown, path: string[]): FieldProblem[] {
  if (isStorable(value)) return [];
  if (typeof value === 'string')
    return [{ field: path.join('.'), wording: 'platform:validation.unstorable' }];
  return Object.entries(value as object).flatMap(([key, child]) =>
    unstorable(child, [...path, key]),
  );
}

export function invalidInput(fields: FieldProblem[]): Refusal {
  const wording = 'platform:validation.invalid-input';
  return new Refusal(
    { status: 400, code: 'invalid_input', wording },
    {},
    fields.slice(0, MAX_REPORTED_FIELDS),
  );
}

export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  part: 'query' | 'body',
): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (!parsed.success)
    throw invalidInput(parsed.error.issues.flatMap((issue) => problemsOf(issue, part)));
  const problems = unstorable(parsed.data, []);
  if (problems.length > 0) throw invalidInput(problems);
  return parsed.data;
}

/** Reads arrays in bracket form (`a[]=1&a[]=2`), and takes an empty parameter as none. */
export function parseQueryString(queryString: string): Record<string, string | string[]> {
  const parameters = new URLSearchParams(queryString);
  return Object.fromEntries(
    [...new Set(parameters.keys())]
      .map((key): [string, string | string[]] =>
        key.endsWith('[]')
          ? [key.slice(0, -2), parameters.getAll(key)]
          : [key, parameters.get(key) ?? ''],
      )
      .filter(([, value]) => value !== ''),
  );
}
