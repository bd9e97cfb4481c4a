import type { SharpOptions } from 'sharp';

const SIGNATURES = {
  'image/png': Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
  'image/jpeg': Buffer.from('ffd8ff', 'hex'),
};

/** Judged by the content alone: a file's name and its declared type are the sender's claims. */
export function imageType(content: Buffer): string | undefined {
  return Object.entries(SIGNATURES).find(([, signature]) =>
    content.subarray(0, signature.length).equals(signature),
  )?.[0];
}

/** Larger than any screen, mail or printed report shows a logo. */
const MAX_LOGO_SIDE = 2048;

// Loaded on first use, since it is native and slows the start.
const loadSharp = async () => (await import('sharp')).default;

/** From the header, without decoding the picture. It rejects if that is damaged. */
export async function imageSize(content: Buffer): Promise<{ width: number; height: number }> {
  const sharp = await loadSharp();
  return (await sharp(content, { limitInputPixels: false }).metadata()).autoOrient;
}

/** The same picture in the same format, upright, and without metadata such as a GPS position. */
export async function reencode(content: Buffer, options: SharpOptions): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(content, { ...options, autoOrient: true })
    .resize(MAX_LOGO_SIDE, MAX_LOGO_SIDE, { fit: 'inside', withoutEnlargement: true })
    .jpeg({ quality: 90, chromaSubsampling: '4:4:4', force: false })
    .toBuffer();
}

/** A JPEG that fits a square of that side, upright and without metadata. */
export async function scaleToJpeg(
  content: Buffer,
  side: number,
  options: SharpOptions,
): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(content, { ...options, autoOrient: true })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 82 })
    .toBuffer();
}
