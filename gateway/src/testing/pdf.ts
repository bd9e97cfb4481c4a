import { extractText } from 'unpdf';

/** As pdf.js reads it, which is the viewer of many browsers. */
export async function textOfPdf(pdf: Buffer): Promise<string> {
  return (await extractText(new Uint8Array(pdf), { mergePages: true })).text;
}
