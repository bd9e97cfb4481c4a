import { WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import { refusal } from '../../../platform';
import type { Wording } from '../../../platform';

const conflict = (code: string, wording: Wording, field?: string) =>
  refusal(
    { status: 409, code, wording, field },
    { entries: WORK_LIMITS.entries, photos: WORK_LIMITS.photos },
  );
const unknown = (field: string, wording: Wording) =>
  refusal({ status: 404, code: 'not_found', field, wording });

export const unknownSite = unknown('site_id', 'service:work.unknown-site');
export const unknownAssignee = unknown('assignee_id', 'service:work.unknown-assignee');
export const unknownDevice = unknown('device_ids', 'service:work.unknown-device');
export const unknownAlert = unknown('alert_ids', 'service:work.unknown-alert');

export const alreadyInHand = conflict('alert_has_work_order', 'service:work.already-in-hand');
export const alreadyFinished = conflict('work_finished', 'service:work.already-finished');
export const editedMeanwhile = conflict('edited_meanwhile', 'service:work.edited-meanwhile');
export const stillUnfinished = conflict('work_unfinished', 'service:work.still-unfinished');
export const notDone = conflict('work_not_done', 'service:work.not-done');
export const tooManyEntries = conflict('too_many_entries', 'service:work.too-many-entries');
export const tooManyPhotos = conflict('too_many_photos', 'service:work.too-many-photos');

export const needsAdmin = refusal({
  status: 403,
  code: 'assignee_has_no_access',
  field: 'assignee_id',
  wording: 'service:work.needs-admin',
});
export const photoTooLarge = refusal(
  { status: 413, code: 'too_large', field: 'file', wording: 'service:work.photo-too-large' },
  { megabytes: WORK_LIMITS.photoBytes / 2 ** 20 },
);
