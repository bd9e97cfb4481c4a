import type { FastifyRequest } from 'fastify';
import { refusal } from './refusal';
import type { Refusal } from './refusal';

const noFile = refusal({
  status: 400,
  code: 'invalid_input',
  field: 'file',
  wording: 'platform:http.no-file',
});

export interface UploadLimit {
  maxBytes: number;
  tooLarge: () => Refusal;
}

/** The file of an operation that is declared with `upload`. */
export async function readUpload(
  request: FastifyRequest,
  { maxBytes, tooLarge }: UploadLimit,
): Promise<Buffer> {
  const limits = { fileSize: maxBytes, fields: 10, fieldSize: 1024 };
  const part = await request.file({ limits }).catch(() => undefined);
  const bytes = await part?.toBuffer().catch(() => undefined);
  if (part?.file.truncated) throw tooLarge();
  if (!bytes || part?.fieldname !== 'file') throw noFile();
  return bytes;
}
