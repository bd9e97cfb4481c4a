import type { z } from 'zod';
import { isMessageKey, words } from '../wording';
import { Refusal } from './refusal';
import type { FieldProblem } from './refusal';

const MAX_REPORTED_FIELDS = 20;

const wordings = {
  invalid: words('This value is not valid', '此值无效'),
  wrongType: words('Expected a value of type {{type}}', '应为 {{type}} 类型的值'),
  wholeNumber: words('Use a whole number', '请输入整数'),
  oneOf: words('Choose one of: {{options}}', '请选择以下之一：{{options}}'),
  atMost: words('Must be at most {{max}}', '不能大于 {{max}}'),
  atLeast: words('Must be at least {{min}}', '不能小于 {{min}}'),
  tooShort: words('Use at least {{min}} characters', '至少需要 {{min}} 个字符'),
  tooMany: words('Give at most {{max}} items', '最多 {{max}} 项'),
  tooFew: words('Give at least {{min}} items', '至少 {{min}} 项'),
  unknownField: words("This field can't be set", '不能设置此字段'),
  unstorable: words("Contains a character that can't be stored", '包含无法保存的字符'),
};

function describe(issue: z.core.$ZodIssue): Omit<FieldProblem, 'field'> {
  if (isMessageKey(issue.message)) return { wording: issue.message };
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input == null) return { wording: 'validation.required' };
      if (issue.expected === 'int') return { wording: wordings.wholeNumber };
      return { wording: wordings.wrongType, values: { type: issue.expected } };
    case 'invalid_value':
      return { wording: wordings.oneOf, values: { options: issue.values.join(', ') } };
    case 'too_big': {
      const values = { max: Number(issue.maximum) };
      if (issue.origin === 'string') return { wording: 'validation.too-long', values };
      return { wording: issue.origin === 'array' ? wordings.tooMany : wordings.atMost, values };
    }
    case 'too_small': {
      const values = { min: Number(issue.minimum) };
      const isCount = issue.origin === 'string' || issue.origin === 'array';
      if (isCount && values.min === 1) return { wording: 'validation.required' };
      if (issue.origin === 'string') return { wording: wordings.tooShort, values };
      return { wording: isCount ? wordings.tooFew : wordings.atLeast, values };
    }
    default:
      return { wording: wordings.invalid };
  }
}

function problemsOf(issue: z.core.$ZodIssue, part: string): FieldProblem[] {
  if (issue.code !== 'unrecognized_keys')
    return [{ field: issue.path.join('.') || part, ...describe(issue) }];
  return issue.keys.map((key) => ({
    field: [...issue.path, key].join('.'),
    wording: wordings.unknownField,
  }));
}

/** PostgreSQL stores neither NUL nor half a surrogate pair. */
function unstorable(value: unknown, path: string[]): FieldProblem[] {
  if (typeof value === 'string') {
    return value.includes('\0') || !value.isWellFormed()
      ? [{ field: path.join('.'), wording: wordings.unstorable }]
      : [];
  }
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => unstorable(child, [...path, key]));
}

export const isStorable = (value: unknown): boolean => unstorable(value, []).length === 0;

export function invalidInput(fields: FieldProblem[]): Refusal {
  const wording = words('Some of the input is not valid.', '部分输入无效。');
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
