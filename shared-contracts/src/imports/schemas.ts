import { z } from 'zod';
import { MAX_MODEL_LENGTH } from '../devices/states';
import { id, text, timeZone } from '../schema';
import { IMPORT_FIELDS, IMPORT_SUBJECTS } from './fields';
import { IMPORT_LIMITS, TEXT_ENCODINGS } from './limits';

const field = z.enum(IMPORT_FIELDS.book);
const matchedField = z.enum(['kind', 'site', 'technician']);
const sheetName = z.string().max(100).describe('Empty for a text file');
const label = z.string().max(400);

export const importOptions = z.strictObject({
  encoding: z.enum(TEXT_ENCODINGS).optional(),
  sheets: z
    .array(z.strictObject({ name: sheetName, read: z.boolean() }))
    .max(100)
    .optional(),
  columns: z
    .array(
      z.strictObject({ sheet: sheetName, index: z.int(), heading: label, field: field.nullable() }),
    )
    .max(1000)
    .optional()
    .describe('A choice applies while the column at that index, from 0, has that heading'),
  matches: z
    .array(z.strictObject({ field: matchedField, key: label, to: label }))
    .max(1000)
    .optional()
    .describe("Answers to the reply's `matches`"),
  manufacturer: text(MAX_MODEL_LENGTH).optional().describe('For new devices that name none'),
  timezone: timeZone.optional().describe('For new sites that name none'),
  date_order: z.enum(['month_first', 'day_first']).optional().describe('For 03/04/2027'),
  update: z.boolean().optional().describe('Stores the differences. An empty cell changes nothing'),
  keep: z
    .array(z.strictObject({ sheet: sheetName, line: z.int() }))
    .max(IMPORT_LIMITS.customer.rows)
    .optional()
    .describe('Rows that `update` leaves out'),
});
export type ImportOptions = z.output<typeof importOptions>;

const row = z.object({
  sheet: sheetName,
  line: z.int().describe('In the sheet, from 1'),
  customer: z.string(),
  contact: z.string(),
  name: z.string(),
  serial: z.string(),
  mac: z.string(),
  kind: z.string(),
  site: z.string(),
  bridge: z.string(),
  model: z.string(),
  manufacturer: z.string(),
  exists: z.boolean().describe('All that the row describes is stored already'),
  defaults: z.array(field).describe('The fields whose value is a default, and not from the file'),
  differences: z.array(z.object({ field, stored: z.string(), given: z.string() })),
  errors: z.array(z.string()),
});
export type ImportRow = z.output<typeof row>;

const sheet = z.object({
  name: sheetName,
  hidden: z.boolean(),
  read: z.boolean(),
  rows: z.int(),
  columns: z.array(
    z.object({
      index: z.int(),
      heading: z.string(),
      samples: z.array(z.string()),
      field: field.nullable().describe("Null for a column that isn't read"),
    }),
  ),
});
export type ImportSheet = z.output<typeof sheet>;

const match = z.object({
  field: matchedField,
  key: z.string(),
  value: z.string().describe('As in the file. Empty for the rows that give none'),
  customer: z.string().optional(),
  rows: z.int(),
  to: z
    .string()
    .nullable()
    .describe(
      'One of `options`; empty for a new site, or no technician; null until it is answered',
    ),
  is_default: z.boolean(),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
});
export type ImportMatch = z.output<typeof match>;

export const issuedTokens = z.array(
  z.object({
    id,
    serial: z.string(),
    token: z.string(),
    name: z.string(),
    customer: z.string(),
    site: z.string(),
  }),
);

export const importResult = z.object({
  encoding: z.string().nullable().describe('Null for a workbook'),
  sheets: z.array(sheet),
  problems: z.array(z.string()).describe('What stops the file as a whole'),
  matches: z.array(match).describe('Values that are matched once for all their rows'),
  defaults: z.array(z.object({ field, rows: z.int(), example: z.string() })),
  needs_date_order: z.boolean(),
  rows: z.array(row),
  total: z.object({ rows: z.int(), flawed: z.int(), differing: z.int() }),
  added: z.record(z.enum([...IMPORT_SUBJECTS, 'assignments']), z.int()),
  updated: z.int().describe('Stored records that change'),
  new_sites: z.array(z.string()),
  error_file: z
    .string()
    .nullable()
    .describe('With `options`: the rows in error and their reasons, as CSV'),
  created: z.int().describe('Devices that were stored'),
  tokens: issuedTokens.describe('Given once, for each device that now reports for itself'),
});
export type ImportResult = z.output<typeof importResult>;
