import type { MultipartFields } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { refusal } from './refusal';
import type { Refusal } from './refusal';
import { parseInput } from './validation';

const noFile = refusal({
  status: 400,
  code: 'invalid_input',
  field: 'file',
  wording: 'platform:http.no-file',
});
const unreadableOptions = refusal({
  status: 400,
  code: 'invalid_input',
  field: 'options',
  wording: 'platform:http.unreadable-options',
});

export interface UploadLimit {
  maxBytes: number;
  tooLarge: () => Refusal;
}

const MAX_OPTIONS_BYTES = 2 ** 20;

function parseOptions(fields: MultipartFields): unknown {
  const [part] = [fields.options].flat();
  if (!part) return undefined;
  try {
    // A part that calls itself JSON has been parsed already.
    const value = part.type === 'field' ? part.value : '';
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    throw unreadableOptions();
  }
}

/** The file of an operation that is declared with `upload`, and its options if it declares some. */
export async function readUpload(
  request: FastifyRequest,
  { maxBytes, tooLarge }: UploadLimit,
  optionsSchema?: z.ZodType,
): Promise<{ file: Buffer; options: unknown }> {
  const limits = { fileSize: maxBytes, fields: 10, fieldSize: MAX_OPTIONS_BYTES };
  const part = await request.file({ limits }).catch(() => undefined);
  const file = await part?.toBuffer().catch(() => undefined);
  if (part?.file.truncated) throw tooLarge();
  if (!file || part?.fieldname !== 'file') throw noFile();
  if (!optionsSchema) return { file, options: undefined };
  const given = parseOptions(part.fields);
  return {
    file,
    options: given === undefined ? undefined : parseInput(optionsSchema, given, 'body'),
  };
}
