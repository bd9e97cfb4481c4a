const EMAIL = /^[^\s@<>()[\],;:"\\]+@(?:[\p{L}\d](?:[\p{L}\d-]*[\p{L}\d])?\.)+\p{L}[\p{L}\d-]+$/u;
const US_STYLE_PHONE = /^(?:\+\d{1,3}[ .-]?)?(?:\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}$/;

const digitsOf = (phone: string): string => phone.replace(/\D/g, '');

export const isEmail = (value: string): boolean => value.length <= 254 && EMAIL.test(value);

/** An optional +country code, then 3-3-4 digits. */
export const isUsStylePhone = (value: string): boolean => US_STYLE_PHONE.test(value);

/** Any country's number: 7 to 15 digits, with the usual punctuation. */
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
  const trimmed = phone.trim();
  const northAmerican = /^(?:\+1)?(\d{3})(\d{3})(\d{4})$/.exec(trimmed.replace(/[ ().-]/g, ''));
  return northAmerican ? `(${northAmerican[1]}) ${northAmerican[2]}-${northAmerican[3]}` : trimmed;
}

export const phoneHref = (phone: string): string =>
  `tel:${phone.trim().startsWith('+') ? '+' : ''}${digitsOf(phone)}`;

export const mailHref = (email: string): string =>
  `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
