import { BOOT_DATA_ID } from '@portal/shared-contracts/host';
import type { BootData } from '@portal/shared-contracts/host';

/** The page carries the registry, which saves the first load a round trip. */
export function readBootData(): BootData {
  return JSON.parse(document.getElementById(BOOT_DATA_ID)?.textContent ?? '') as BootData;
}
