// Whatever a camera says passes through here, so that no report breaks the device API's schemas.
import type { CameraIdentity } from '@portal/shared-contracts/agent';
import {
  MAX_DEVICE_NAME_LENGTH,
  MAX_MODEL_LENGTH,
  MAX_SERIAL_LENGTH,
} from '@portal/shared-contracts/devices';

const MAX_FIRMWARE_LENGTH = 40;
const MAX_PIXELS = 100_000;

export interface Size {
  width: number;
  height: number;
}

export function cleanText(text: string | undefined, maxLength: number): string | undefined {
  // A cut can leave half of a character, so it comes before the cleaning.
  const cut = text?.trim().slice(0, maxLength);
  return cut?.replace(/[\p{Cc}\p{Cf}\p{Cs}]+/gu, ' ').trim() || undefined;
}

export const inRange = (value: number, least: number, most: number): number | undefined =>
  value >= least && value <= most ? value : undefined;

export function cleanSize(width: number, height: number): Size | undefined {
  const isSane = [width, height].every(
    (side) => Number.isInteger(side) && inRange(side, 1, MAX_PIXELS),
  );
  return isSane ? { width, height } : undefined;
}

export function cleanMac(text: string | null | undefined): string | undefined {
  const digits = text?.replace(/[\s:.-]/g, '').toUpperCase() ?? '';
  const isReal = /^[0-9A-F]{12}$/.test(digits) && !/^(0+|F+)$/.test(digits);
  return isReal ? digits.replace(/..(?!$)/g, '$&:') : undefined;
}

export const cleanIdentity = (said: CameraIdentity): CameraIdentity => ({
  name: cleanText(said.name, MAX_DEVICE_NAME_LENGTH),
  manufacturer: cleanText(said.manufacturer, MAX_MODEL_LENGTH),
  model: cleanText(said.model, MAX_MODEL_LENGTH),
  mac: cleanMac(said.mac),
  serial: cleanText(said.serial, MAX_SERIAL_LENGTH),
  firmware: cleanText(said.firmware, MAX_FIRMWARE_LENGTH),
});

/** An endpoint reference, which cameras write with or without `urn:uuid:`. */
export const cleanEndpoint = (text: string | undefined): string | undefined =>
  cleanText(text, 200)
    ?.toLowerCase()
    .replace(/^(urn:)?(uuid:)?/, '');
