import { cleanCode } from '../rules';

const MAC_SPELLINGS = [
  /^[\dA-F]{12}$/,
  /^[\dA-F]{2}([:\-. ][\dA-F]{2}){5}$/,
  /^[\dA-F]{4}([:\-. ][\dA-F]{4}){2}$/,
  /^[\dA-F]{6}[:\- ][\dA-F]{6}$/,
];

/** What a device without an address reports, and the broadcast address. */
const PLACEHOLDER_MACS = ['00:00:00:00:00:00', 'FF:FF:FF:FF:FF:FF'];

function withColons(text: string): string | undefined {
  const plain = cleanCode(text).toUpperCase();
  if (!MAC_SPELLINGS.some((spelling) => spelling.test(plain))) return undefined;
  return plain.replace(/[^\dA-F]/g, '').replace(/(..)(?=.)/g, '$1:');
}

export const isPlaceholderMac = (text: string): boolean =>
  PLACEHOLDER_MACS.includes(withColons(text) ?? '');

/** Any usual spelling as `AA:BB:CC:11:22:33`, or undefined for what is no device's MAC address. */
export const normalizeMac = (text: string): string | undefined =>
  isPlaceholderMac(text) ? undefined : withColons(text);

/** Stands in for the serial of a device that is known by its MAC address alone. */
export const serialFromMac = (mac: string): string => `MAC-${mac.replaceAll(':', '')}`;

/** The address as a 32-bit number. A leading zero is refused, since some devices read it as octal. */
export function parseIpv4(text: string): number | undefined {
  const parts = text.split('.');
  const isOctet = (part: string): boolean => /^(0|[1-9]\d{0,2})$/.test(part) && Number(part) < 256;
  if (parts.length !== 4 || !parts.every(isOctet)) return undefined;
  return parts.reduce((address, part) => address * 256 + Number(part), 0);
}

export function isSubnetMask(text: string): boolean {
  const mask = parseIpv4(text);
  return mask !== undefined && /^1+0*$/.test(mask.toString(2).padStart(32, '0'));
}

export function isIpv6(text: string): boolean {
  if (!/^[\da-f:.]+$/i.test(text)) return false;
  try {
    new URL(`http://[${text}]`);
    return true;
  } catch {
    return false;
  }
}
