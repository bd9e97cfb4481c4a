import type { LicenseType } from './states';

/** Third-party cameras can't take Core AI licenses of 5 or 10 years. */
export function fitsThirdPartyCameras(product: { type: LicenseType; years: number }): boolean {
  return product.type !== 'core_ai' || ![5, 10].includes(product.years);
}
