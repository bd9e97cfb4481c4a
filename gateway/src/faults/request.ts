import type { InjectOptions } from 'fastify';
import type { Described } from './description';

type Fields = Record<string, unknown>;

export interface Input {
  params?: Fields;
  query?: Fields;
  headers?: Fields;
  body?: unknown;
  file?: Buffer;
  /** Sent in place of the body or the file. */
  raw?: RawBody;
}

export interface RawBody {
  type: string;
  payload: string | Buffer;
}

/** JSON that `JSON.stringify` can't write, such as a number beyond every float. */
export class Verbatim {
  constructor(readonly text: string) {}
}

const MARK = '"<verbatim>"';

export function toJson(value: unknown): string {
  let verbatim = '';
  const json = JSON.stringify(value, (_, part: unknown) => {
    if (!(part instanceof Verbatim)) return part;
    verbatim = part.text;
    return MARK.slice(1, -1);
  }) as string | undefined;
  return json?.replaceAll(MARK, verbatim) ?? '';
}

const toText = (value: unknown): string => (typeof value === 'string' ? value : toJson(value));

/** Unlike `encodeURIComponent`, this writes half a surrogate pair too. */
const escaped = (value: unknown): string =>
  toText(value)
    .split(/(\p{Surrogate})/u)
    .map((part, index) => (index % 2 === 0 ? encodeURIComponent(part) : '%ED%A0%80'))
    .join('');

export const toQueryString = (fields: Fields = {}, arrayMark = '[]'): string =>
  Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) =>
      Array.isArray(value)
        ? value.map((item) => `${escaped(name)}${arrayMark}=${escaped(item)}`)
        : `${escaped(name)}=${escaped(value)}`,
    )
    .join('&');

export function multipart(...parts: [disposition: string, content: Buffer | string][]): RawBody {
  const chunks = parts.flatMap(([disposition, content]) => [
    `--part\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`,
    content,
    '\r\n',
  ]);
  return {
    type: 'multipart/form-data; boundary=part',
    payload: Buffer.concat([...chunks, '--part--\r\n'].map((chunk) => Buffer.from(chunk))),
  };
}

export const FILE_PART = 'name="file"; filename="upload"';

function bodyOf({ raw, file, body }: Input): RawBody | undefined {
  if (raw) return raw;
  if (file) return multipart([FILE_PART, file]);
  return body === undefined ? undefined : { type: 'application/json', payload: toJson(body) };
}

/** The input's own headers win over the caller's. */
export function toRequest(
  { method, path }: Pick<Described, 'method' | 'path'>,
  input: Input,
  caller: Record<string, string> = {},
): InjectOptions {
  const body = bodyOf(input);
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => escaped(input.params?.[name]));
  const headers = Object.entries(input.headers ?? {})
    .filter(([, value]) => value !== undefined)
    .map(([name, value]): [string, string] => [name.toLowerCase(), toText(value)]);
  return {
    method,
    url: `${filled}?${toQueryString(input.query)}`,
    payload: body?.payload,
    headers: {
      ...caller,
      ...(body && { 'content-type': body.type }),
      ...Object.fromEntries(headers),
    },
  };
}
