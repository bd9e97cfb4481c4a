import { cleanEmail } from './clean-text';

const EMAIL = /^[^\s@<>()[\],;:"\\]+@(?:[\p{L}\d](?:[\p{L}\d-]*[\p{L}\d])?\.)+\p{L}[\p{L}\d-]+$/u;
/** A dot with nothing on one side, or a character that is no part of any address. */
const MISTYPED = /^\.|\.[.@]|[\p{Cc}\p{Cf}‘’“”\uFFFD]/u;
const US_STYLE_PHONE = /^(?:\+\d{1,3}[ .-]?)?(?:\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}$/;

/** Stands between a stored number and its extension. */
export const EXTENSION_MARK = ' x';

const digitsOf = (phone: string): string => phone.replace(/\D/g, '');

/** Has the outline of an email, as every stored one does. New ones must pass `isEmail`. */
export const resemblesEmail = (value: string): boolean => value.length <= 254 && EMAIL.test(value);

export const isEmail = (value: string): boolean => resemblesEmail(value) && !MISTYPED.test(value);

/** For a form, which may hold an email stored under older rules. The gateway knows which are new. */
export const mayBeEmail = (typed: string): boolean => resemblesEmail(cleanEmail(typed));

/** An optional +country code, then 3-3-4 digits. */
export const isUsStylePhone = (value: string): boolean => US_STYLE_PHONE.test(value);

/** Any country's number: 7 to 15 digits, with the usual punctuation. `readPhone` takes more. */
export function isPhone(value: string): boolean {
  const { length } = digitsOf(value);
  return /^\+?[\d ().-]+$/.test(value) && length >= 7 && length <= 15;
}

export const isNotificationPhone = (value: string): boolean => /^\d{10}$/.test(value);

/**
 * Ten-digit and +1 numbers become (XXX) XXX-XXXX. Others stay whole: keeping only the last ten
 * digits would corrupt a Chinese mobile number.
 */
export function formatPhone(phone: string): string {
  const [number = '', ...extension] = phone.trim().split(EXTENSION_MARK);
  const parts = /^(?:\+1)?(\d{3})(\d{3})(\d{4})$/.exec(number.replace(/[ ().-]/g, ''));
  const shown = parts ? `(${parts[1]}) ${parts[2]}-${parts[3]}` : number;
  return [shown, ...extension].join(EXTENSION_MARK);
}

export const phoneHref = (phone: string): string =>
  `tel:${phone.trim().startsWith('+') ? '+' : ''}${phone.split(EXTENSION_MARK).map(digitsOf).join(';ext=')}`;

export const mailHref = (email: string): string =>
  `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
