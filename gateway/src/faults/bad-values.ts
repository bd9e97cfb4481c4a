import type { Random } from '../demo/random';
import type { Schema } from './description';
import { Verbatim } from './request';
import type { Slot } from './samples';

/** FAULTS_SEED chooses another sample; FAULTS_THOROUGH=1 tries every value in every place. */
export const SEED = process.env.FAULTS_SEED ?? '1';
export const IS_THOROUGH = process.env.FAULTS_THOROUGH === '1';

/** Each of `always` goes into every place of its type, and a seeded few of `sometimes`. */
interface BadValues {
  always: unknown[];
  sometimes: unknown[];
}

/** A little under what one entry of a PostgreSQL index can hold. */
const MAX_INDEXED_BYTES = 2600;
const DEPTH = 20_000;
const DEEP_ARRAY = new Verbatim('['.repeat(DEPTH) + ']'.repeat(DEPTH));
const DEEP_OBJECT = new Verbatim(`${'{"a":'.repeat(DEPTH)}1${'}'.repeat(DEPTH)}`);
const WRONG_TYPES: unknown[] = [
  undefined,
  null,
  true,
  7,
  'text',
  [],
  {},
  [[null]],
  { toString: null },
];

export const MADE_UP_ID = '00000000-0000-4000-8000-000000000000';
export const HARD_TEXTS = ['nul\0byte', 'half\ud800pair', '👩‍👩‍👧 📷'];
const ODD_TEXTS = [
  '',
  ' \t ',
  'a\r\nBcc: b\u001b\u202e\uffff',
  `%_\\'"; -- $1 $& ( [ :* & |`,
  '\\',
  '__proto__',
  'constructor',
  '<b>{{name}}</b>',
  '../..',
  '9'.repeat(20),
];
const DAYS = [
  '0000-01-01',
  '1970-01-01',
  '2026-02-30',
  '2999-12-31',
  '9999-12-31',
  '+275760-09-13',
];
const TIMES = ['0000-01', '0001-01', '2000-01', '2999-12', '9999-12', '00:00', '23:59'];
const ZONES = ['+23:59', 'utc', 'PST', 'Etc/GMT-14', 'asia/calcutta', 'SystemV/EST5', 'Factory'];

function anyCharacters(random: Random): string {
  const character = (): string =>
    String.fromCodePoint(random.between(1, random.pick([0x7f, 0x7ff, 0xd7ff, 0x1ffff])));
  return Array.from({ length: random.between(1, 12) }, character).join('');
}

/** Three bytes a character, which don't compress. */
const anyChinese = (length: number, random: Random): string =>
  String.fromCodePoint(...Array.from({ length }, () => random.between(0x4e00, 0x9fff)));

function forText({ fieldPath, schema, valid }: Slot, random: Random): BadValues {
  const { format, pattern, maxLength = 3000 } = schema;
  const text = String(valid);
  if (format === 'uuid')
    return { always: [text.toUpperCase()], sometimes: [MADE_UP_ID, `${text}\0`, '📷'] };
  if (format === 'date') return { always: DAYS, sometimes: HARD_TEXTS };
  // Added to the path, so that the host stays on loopback.
  if (format === 'uri')
    return { always: [...HARD_TEXTS, 'x'.repeat(9000)].map((end) => text + end), sometimes: [''] };

  return {
    always: [
      ...HARD_TEXTS,
      'x'.repeat(maxLength + 1),
      ...(maxLength * 3 > MAX_INDEXED_BYTES ? [anyChinese(Math.min(maxLength, 2000), random)] : []),
      ...(pattern ? TIMES.filter((time) => new RegExp(pattern, 'u').test(time)) : []),
      ...(fieldPath.at(-1) === 'timezone' ? ZONES : []),
    ],
    sometimes: [
      ...ODD_TEXTS,
      `${text}\0`,
      `\ud800${text}`,
      `📷${text}`,
      anyCharacters(random),
      // At the limit, where a later cut could split a pair, or a change of case could pass it.
      `x${'📷'.repeat(maxLength / 2 - 1)}`,
      'ﬃİ'.repeat(maxLength / 2),
      'x'.repeat(100_000),
    ],
  };
}

function forNumber({ minimum = -(2 ** 53 - 1), maximum = 2 ** 53 - 1 }: Schema): BadValues {
  return {
    always: [minimum, maximum, 2 ** 31, new Verbatim('1e999')],
    sometimes: [0, -1, 0.001, 1.5, minimum - 1, maximum + 1, 2 ** 31 - 1, 1e308, '0x10', 'NaN'],
  };
}

function forType(slot: Slot, random: Random): BadValues {
  const { schema, valid } = slot;
  if (schema.enum || 'const' in schema)
    return { always: [], sometimes: [...(schema.enum ?? []), ...HARD_TEXTS, 'constructor'] };
  if (schema.type === 'string') return forText(slot, random);
  if (schema.type === 'integer' || schema.type === 'number') return forNumber(schema);
  if (Array.isArray(valid)) {
    const times = (length: number): unknown[] => Array.from({ length }, (): unknown => valid[0]);
    return { always: [[], times(2), times(schema.maxItems ?? 2000)], sometimes: [times(20_000)] };
  }
  if (schema.type !== 'object') return { always: [], sometimes: [false, 'false', 0] };
  const plus = (name: string, value: unknown) => ({ ...(valid as object), [name]: value });
  return {
    always: [{}, DEEP_ARRAY, plus('nested', DEEP_OBJECT)],
    sometimes: [plus('nul\0', 1), plus('__proto__', { role: 'x' }), plus('dealer_id', MADE_UP_ID)],
  };
}

export const someOf = <Item>(items: Item[], count: number, random: Random): Item[] =>
  IS_THOROUGH ? items : [...new Set(Array.from({ length: count }, () => random.pick(items)))];

/** Bad values for one place in the input. */
export function badValuesFor(slot: Slot, random: Random): unknown[] {
  const { always, sometimes } = forType(slot, random);
  return [
    ...always,
    ...someOf(sometimes, 2, random),
    ...someOf([...WRONG_TYPES, DEEP_ARRAY, DEEP_OBJECT], 1, random),
  ];
}
