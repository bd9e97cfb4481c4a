/** A grey PNG of 3 × 2 pixels. */
export const LOGO = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAAAAAC4HznGAAAADklEQVR42mNoaGhgAGIADAgDAdjJ9/AAAAAASUVORK5CYII=',
  'base64',
);

/** The gateway re-encodes a logo, so it is known again by its signature, width and height. */
export const pngHeader = (png: Uint8Array): string => Buffer.from(png).toString('hex', 0, 24);
