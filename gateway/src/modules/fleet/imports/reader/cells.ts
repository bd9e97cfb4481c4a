import { CUSTOMER_FIELD_LENGTHS } from '@portal/shared-contracts/customers';
import {
  isPlaceholderMac,
  MAX_DEVICE_ADDRESS_LENGTH,
  MAX_DEVICE_NAME_LENGTH,
  MAX_MODEL_LENGTH,
  MAX_SERIAL_LENGTH,
  normalizeMac,
} from '@portal/shared-contracts/devices';
import type { ImportField } from '@portal/shared-contracts/imports';
import { readPhone } from '@portal/shared-contracts/phones';
import {
  cleanCode,
  cleanEmail,
  cleanLine,
  MAX_SITE_NAME_LENGTH,
} from '@portal/shared-contracts/rules';
import { knownEmail, timeZone } from '@portal/shared-contracts/schema';
import type { Wording } from '../../../../platform';
import { MONTHS, readingsOf } from './days';
import type { DateOrder } from './days';
import { languageNamed } from './headings';
import type { Cell } from './sheet';
import { CHINESE_DAY } from './vocabulary';

interface Rule {
  max: number;
  clean?: (text: string) => string;
  /** A spreadsheet may have taken it for a number or a date. */
  isCode?: boolean;
  /** Gives the value to store, or nothing for one that is `invalid`. */
  parse?: (text: string) => string | null | undefined;
  invalid?: Wording;
}

const { name, accountNumber, address, zip, notes } = CUSTOMER_FIELD_LENGTHS;
const NAME: Rule = { max: name };
const NOTES: Rule = { max: notes, clean: (text) => text.replace(/\r\n?/g, '\n').trim() };
const EMAIL: Rule = {
  max: 254,
  clean: cleanEmail,
  parse: (text) => knownEmail.safeParse(text).data,
  invalid: 'fleet:import.row.bad-email',
};
const PHONE: Rule = {
  max: CUSTOMER_FIELD_LENGTHS.phone,
  parse: readPhone,
  invalid: 'fleet:import.row.bad-phone',
};

export const RULES: Record<ImportField, Rule> = {
  customer: NAME,
  account_number: { max: accountNumber, clean: cleanCode, isCode: true },
  contact: NAME,
  email: EMAIL,
  phone: PHONE,
  street: { max: address },
  city: NAME,
  state: NAME,
  zip: { max: zip },
  country: NAME,
  language: { max: 64, parse: languageNamed, invalid: 'fleet:import.row.bad-language' },
  customer_notes: NOTES,
  technician: { max: address },
  contact_name: NAME,
  contact_email: EMAIL,
  contact_phone: PHONE,
  job_title: NAME,
  site: { max: MAX_SITE_NAME_LENGTH },
  site_address: { max: address },
  timezone: {
    max: 64,
    parse: (text) => timeZone.safeParse(text).data,
    invalid: 'fleet:import.row.bad-time-zone',
  },
  site_notes: NOTES,
  name: { max: MAX_DEVICE_NAME_LENGTH },
  serial: { max: MAX_SERIAL_LENGTH, clean: cleanCode, isCode: true },
  mac: { max: 64, isCode: true, parse: normalizeMac, invalid: 'fleet:import.row.bad-mac' },
  kind: { max: 64 },
  bridge: { max: MAX_DEVICE_NAME_LENGTH },
  model: { max: MAX_MODEL_LENGTH },
  manufacturer: { max: MAX_MODEL_LENGTH },
  address: { max: MAX_DEVICE_ADDRESS_LENGTH },
  warranty_until: { max: 64 },
  notes: NOTES,
};

const MONTH = `(${MONTHS.join('|')})`;
const FORMULA_ERROR = /^(#{3,}|#(N\/A|REF!|VALUE!|NAME\?|NUM!|NULL!|DIV\/0!|SPILL!|CALC!))$/;
/** What is left of text that was saved, or read, in the wrong encoding. */
const GARBLED = /\uFFFD|^\?{2}|[\u00A1-\u00FF]{4}/;
/** What a spreadsheet makes of a code that it takes for a number or a date. */
const CONVERTED = [
  /^\d([.,]\d+)?E[+-]\d+$/i,
  /^\d+[.,]0{1,2}$/,
  /^\d{1,3}(,\d{3})+(\.\d+)?$/,
  /^\d{15}0{3,}$/,
  /^(\d{1,2}\/\d{1,2}\/\d{2,4}|\d{4}\/\d{1,2}\/\d{1,2})$/,
  CHINESE_DAY,
  new RegExp(`^(\\d{1,2}-${MONTH}(-\\d{2,4})?|${MONTH}-\\d{2})$`, 'i'),
];
const looksConverted = (text: string): boolean => CONVERTED.some((form) => form.test(text));

/** Undoes what keeps a spreadsheet from changing a value, such as ="00123" or '00123. */
const unguard = (text: string): string =>
  text.replace(/^="(.*)"$/, '$1').replace(/^'(?=\d+$|[=+\-@])/, '');

export interface Value {
  value: string;
  problem?: Wording;
}

function readDay(text: string, order: DateOrder | undefined): Value {
  const readings = readingsOf(text);
  const [day, other] = new Set(order ? [readings[order]] : Object.values(readings).filter(Boolean));
  if (other) return { value: text, problem: 'fleet:import.row.ambiguous-date' };
  return day ? { value: day } : { value: text, problem: 'fleet:import.row.bad-date' };
}

export function readValue(field: ImportField, cell: Cell, dateOrder?: DateOrder): Value {
  const { max, clean = cleanLine, isCode, parse, invalid } = RULES[field];
  const shown = unguard(clean(cell.text));
  // A format such as #,##0 is no part of a code, whose digits the workbook still has.
  const text = isCode && looksConverted(shown) ? (cell.digits ?? shown) : shown;
  const value = text.slice(0, max).toWellFormed();
  const flawed = (problem?: Wording): Value => ({ value, problem });

  if (!text) return { value };
  if (text.length > max) return flawed('fleet:import.row.too-long');
  if (/[^\P{Cc}\t\n]/u.test(text) || text !== value)
    return flawed('fleet:import.row.control-character');
  if (GARBLED.test(text)) return flawed('fleet:import.row.garbled');
  if (FORMULA_ERROR.test(text) || (isCode && (cell.converted || looksConverted(text))))
    return flawed('fleet:import.row.damaged');
  if (field === 'mac' && isPlaceholderMac(text)) return flawed('fleet:import.row.blank-mac');
  if (field === 'warranty_until') return readDay(cell.day ?? text, dateOrder);
  const parsed = parse ? parse(text) : text;
  return parsed ? { value: parsed } : flawed(invalid);
}
