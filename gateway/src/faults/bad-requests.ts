import { MAX_JSON_BODY_BYTES } from '@portal/shared-contracts/rules';
import type { Random } from '../demo/random';
import { badValuesFor, HARD_TEXTS, someOf } from './bad-values';
import { FILE_PART, multipart, toJson } from './request';
import type { Input, RawBody } from './request';
import type { Slot } from './samples';

export interface BadRequest {
  /** The place and the value, for the report. */
  what: string;
  input: Input;
  /** Unset when the request as a whole is bad. */
  slot?: Slot;
}

const JSON_TYPE = 'application/json';
const FORM_TYPE = 'application/x-www-form-urlencoded';

/** As Node hands them over: a character for each byte. */
const ODD_BYTES = Buffer.from('📷 \t%00;=,"').toString('latin1');
const HEADERS = [
  'accept',
  'accept-language',
  'authorization',
  'content-encoding',
  'content-type',
  'cookie',
  'host',
  'origin',
  'x-forwarded-for',
].flatMap((name) =>
  [ODD_BYTES, 'x'.repeat(8000), `Bearer ${ODD_BYTES}`, 'portal_session=%E0%A4%A; a'].map(
    (value) => ({ [name]: value }),
  ),
);

const BODIES: RawBody[] = [
  ...['', '{"a":', 'null', '"text"', '\ufeff{}', '{}'.padEnd(MAX_JSON_BODY_BYTES + 1)].map(
    (payload) => ({ type: JSON_TYPE, payload }),
  ),
  { type: JSON_TYPE, payload: Buffer.from([0x22, 0xff, 0xc0, 0x00, 0x22]) },
  { type: FORM_TYPE, payload: 'a=%00&a=%E0%A4%A&__proto__=1' },
  { type: 'text/plain', payload: 'text' },
  { type: 'application/xml', payload: '<a/>' },
  { type: 'multipart/form-data', payload: 'no boundary' },
  multipart([FILE_PART, 'text']),
];

function badFiles(file: Buffer, random: Random): RawBody[] {
  const noise = Buffer.from(Array.from({ length: 300 }, () => random.between(0, 255)));
  const cells = file.toString('latin1').split(/([,\n])/);
  const contents = [
    '',
    noise,
    file.subarray(0, 9),
    Buffer.concat([file, noise]),
    // The starts of a workbook and of UTF-16 text.
    Buffer.concat([Buffer.from('504b0304', 'hex'), noise]),
    Buffer.concat([Buffer.from('fffe00d8', 'hex'), file]),
    Buffer.concat([file], 6 * 2 ** 20),
    ...cells.flatMap((_, index) =>
      index % 2 === 0
        ? [...HARD_TEXTS, '"', 'x'.repeat(5000)].map((text) => cells.with(index, text).join(''))
        : [],
    ),
  ];
  const whole = multipart([FILE_PART, file]);
  return [
    ...contents.map((content) => multipart([FILE_PART, content])),
    ...HARD_TEXTS.map((name) => multipart([`name="file"; filename="${name}"`, file])),
    multipart(),
    multipart(['name="file"', file]),
    multipart(['name="__proto__"; filename="a"', file]),
    multipart([FILE_PART, file], [FILE_PART, file]),
    { ...whole, payload: whole.payload.slice(0, -14) },
    ...BODIES,
  ];
}

const inBrief = (value: unknown): string => toJson(value).slice(0, 80);

/** The valid input, made bad in one part at a time. */
export function badRequestsFor(
  { input, slots }: { input: Input; slots: Slot[] },
  hasBody: boolean,
  random: Random,
): BadRequest[] {
  const bodies = input.file ? badFiles(input.file, random) : someOf(BODIES, 3, random);
  return [
    ...slots.flatMap((slot) =>
      badValuesFor(slot, random).map((value) => ({
        what: `${slot.fieldPath.join('.')} = ${inBrief(value)}`,
        input: slot.put(value),
        slot,
      })),
    ),
    ...someOf(HEADERS, 3, random).map((header) => ({
      what: inBrief(header),
      input: { ...input, headers: { ...input.headers, ...header } },
    })),
    ...(hasBody ? bodies : []).map((raw) => ({
      what: `${raw.type} ${JSON.stringify(raw.payload.slice(0, 220).toString())}`,
      input: { ...input, raw },
    })),
  ];
}
