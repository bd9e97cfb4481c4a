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
