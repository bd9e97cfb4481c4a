import { parseStringPromise, processors } from 'xml2js';

/** An element, whose children are listed under their names, without prefixes. */
export interface Xml {
  _?: string;
  $?: Record<string, string>;
}

export const escapeXml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function findAll(element: Xml | undefined, path: string): Xml[] {
  return path
    .split('/')
    .reduce<Xml[]>(
      (parents, name) => parents.flatMap((parent) => (parent as Record<string, Xml[]>)[name] ?? []),
      element ? [element] : [],
    );
}

export const find = (element: Xml | undefined, path: string): Xml | undefined =>
  findAll(element, path)[0];

export const textAt = (element: Xml | undefined, path: string): string | undefined =>
  find(element, path)?._?.trim();

/** The envelope, or undefined if the text isn't SOAP. */
export async function parseSoap(text: string): Promise<Xml | undefined> {
  // Cameras leave the `&` in stream addresses unescaped.
  const repaired = text.replace(/&(?!#?\w+;)/g, '&amp;');
  const envelope = (await parseStringPromise(repaired, {
    explicitRoot: false,
    explicitCharkey: true,
    emptyTag: () => ({}),
    tagNameProcessors: [processors.stripPrefix],
  }).catch(() => undefined)) as Xml | undefined;
  return find(envelope, 'Body') && envelope;
}
