import { unknownEncoding, wrongFormat } from './problems';

function tryDecode(bytes: Buffer, encoding: string): string | undefined {
  try {
    // Streaming avoids a shortcut in some versions of Node that reads Windows-1252 as Latin-1.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** Excel's "Unicode Text". Without a byte-order mark, the zero bytes of ASCII letters give it away. */
function utf16Of(raw: string): string | undefined {
  if (raw.startsWith('\xFF\xFE') || (raw[1] === '\0' && raw[3] === '\0')) return 'utf-16le';
  if (raw.startsWith('\xFE\xFF') || (raw[0] === '\0' && raw[2] === '\0')) return 'utf-16be';
  return undefined;
}

/** Nearly any bytes are valid GB18030, so most pairs must also be everyday characters. */
function looksChinese(raw: string): boolean {
  const pairs = raw.match(/[\x81-\xFE][^]/g) ?? [];
  const everyday = pairs.filter((pair) => /^[\xA1-\xD7][\xA1-\xFE]/.test(pair));
  return everyday.length > pairs.length / 2;
}

/** Accents come one or two at a time, and these few signs are all that is usual below 0xA0. */
const looksWestern = (raw: string): boolean =>
  !/[\x80-\xFF]{3}|[\x81-\x84\x86-\x90\x98\x9A\x9B\x9D-\x9F]/.test(raw);

/** The text of a file in UTF-8, UTF-16, Chinese Excel's GB18030 or Western Excel's Windows-1252. */
export function decodeText(bytes: Buffer): string {
  const raw = bytes.toString('latin1');
  const text = tryDecode(bytes, utf16Of(raw) ?? 'utf-8');
  if (text !== undefined) return text;
  if (raw.includes('\0') || raw.startsWith('%PDF')) throw wrongFormat();

  const legacy =
    (looksChinese(raw) ? tryDecode(bytes, 'gb18030') : undefined) ??
    (looksWestern(raw) ? tryDecode(bytes, 'windows-1252') : undefined);
  if (legacy === undefined) throw unknownEncoding();
  return legacy;
}
