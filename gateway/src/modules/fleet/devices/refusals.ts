import type { MessageValues } from '@portal/shared-contracts/i18n';
import { DEVICE_PROBLEMS, MAX_DEVICES_PER_SERVER } from '@portal/shared-contracts/devices';
import { refusal } from '../../../platform';
import type { Wording } from '../../../platform';

const invalid = (field: string, wording: Wording, constants?: MessageValues) =>
  refusal({ status: 400, code: 'invalid_input', field, wording }, constants);
const conflict = (code: string, wording: Wording, field?: string) =>
  refusal({ status: 409, code, wording, field });

export const malformedMac = invalid('mac', DEVICE_PROBLEMS.mac);
export const placeholderMac = invalid('mac', DEVICE_PROBLEMS.placeholderMac);
export const unknownSite = invalid('site_id', 'fleet:devices.unknown-site');
export const unfitParent = invalid('parent_id', 'fleet:devices.unfit-parent');
export const serverWithParent = invalid('parent_id', 'fleet:devices.server-with-parent');
export const parentFull = invalid('parent_id', 'fleet:devices.parent-full', {
  max: MAX_DEVICES_PER_SERVER,
});

export const serialInUse = conflict('serial_in_use', 'fleet:devices.serial-in-use', 'serial');
export const macInUse = conflict('mac_in_use', 'fleet:devices.mac-in-use', 'mac');
export const editedByYou = conflict('edited_meanwhile', 'fleet:devices.edited-by-you');
export const editedMeanwhile = conflict('edited_meanwhile', 'fleet:devices.edited-meanwhile');
export const stillConnected = conflict('devices_connected', 'fleet:devices.still-connected');
export const hasParent = conflict('has_parent', 'fleet:devices.has-parent');
export const underUpgrade = conflict('under_upgrade', 'fleet:devices.under-upgrade');
export const offline = conflict('device_offline', 'fleet:devices.offline');
export const noStorage = conflict('no_storage', 'fleet:devices.no-storage');
export const noVideo = conflict('no_video', 'fleet:devices.no-video');
export const notCapable = conflict('not_capable', 'fleet:devices.not-capable');
export const pictureCheckOff = conflict('picture_check_off', 'fleet:devices.picture-check-off');
export const pairInstead = conflict('pair_instead', 'fleet:devices.pair-instead');
export const tooOld = conflict('firmware_too_old', 'device.upgrade-contact-support');
export const noUpgrade = conflict('no_upgrade', 'fleet:devices.no-upgrade');
