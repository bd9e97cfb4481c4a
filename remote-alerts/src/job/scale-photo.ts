import { WORK_LIMITS } from '@portal/shared-contracts/work-orders';

/** Small enough to keep on a phone and to send on a weak signal. Drawing it anew leaves its metadata behind. */
export async function scalePhoto(file: File): Promise<Blob> {
  const photo = await createImageBitmap(file);
  const scale = Math.min(1, WORK_LIMITS.photoSide / Math.max(photo.width, photo.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(photo.width * scale),
    Math.ceil(photo.height * scale),
  );
  canvas.getContext('2d')?.drawImage(photo, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}
