import { WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import { refusal } from '../../../platform';
import { imageType, scaleToJpeg } from '../../identity';

const MAX_MEGAPIXELS = 64;

const unreadable = refusal(
  { status: 400, code: 'wrong_type', field: 'file', wording: 'service:work.unreadable-photo' },
  { megapixels: MAX_MEGAPIXELS },
);

/** The portal's own screens send it scaled already. A program may not. */
export async function scalePhoto(file: Buffer): Promise<Buffer> {
  if (!imageType(file)) throw unreadable();
  return scaleToJpeg(file, WORK_LIMITS.photoSide, { limitInputPixels: MAX_MEGAPIXELS * 1e6 }).catch(
    () => {
      throw unreadable();
    },
  );
}
