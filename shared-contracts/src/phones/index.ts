// libphonenumber-js is large, so a page imports this file only when it has a number to check.
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { cleanCode, EXTENSION_MARK, isPhone } from '../rules';

/**
 * The number as it is stored: in its owner's spelling, and then any extension, as in
 * `415-555-0111 x12`. Undefined for what isn't one phone number.
 */
export function readPhone(typed: string): string | undefined {
  const text = cleanCode(typed)
    .replace(/^tel: ?/i, '')
    .replace(/转|分机号?/, ' ext. ');
  // Local numbers, and other countries' without their code, can't be checked any further.
  if (isPhone(text)) return text;

  const parsed = parsePhoneNumberFromString(text, { defaultCountry: 'US', extract: false });
  if (!parsed) return undefined;
  const { ext } = parsed;
  const spelled = ext ? text.slice(0, text.lastIndexOf(ext)).replace(/\P{Nd}+$/u, '') : text;
  const extension = ext ? EXTENSION_MARK + ext : '';
  if (isPhone(spelled)) return spelled + extension;
  return parsed.isPossible() ? parsed.number + extension : undefined;
}

/** The digits that every spelling of the number has: those after a country code or a trunk prefix. */
export const nationalDigits = (typed: string): string | undefined =>
  parsePhoneNumberFromString(typed.replace(/^00/, '+'), 'US')?.nationalNumber.replace(/^0+/, '');

/** In E.164, as an SMS service takes it. Undefined for what can't be dialled, or has an extension. */
export function readMobileNumber(typed: string): string | undefined {
  const text = cleanCode(typed).replace(/^00/, '+');
  const parsed = parsePhoneNumberFromString(text, { defaultCountry: 'US', extract: false });
  return parsed?.isValid() && !parsed.ext ? parsed.number : undefined;
}
