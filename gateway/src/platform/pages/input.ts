import type { FastifyRequest } from 'fastify';
import { refusal } from '../http/refusal';
import { isStorable } from '../http/validation';
import { words } from '../wording';

const unstorableText = refusal({
  status: 400,
  code: 'invalid_input',
  wording: words(
    "A field contains a character that can't be stored. Go back and remove it.",
    '某个字段包含无法保存的字符，请返回并将其删除。',
  ),
});

/** A form sends only text, so any other value counts as none. */
export function readPageInput({ query, body, params }: FastifyRequest): Record<string, string> {
  const fields = [query, body, params]
    .flatMap((part) => (typeof part === 'object' && part ? Object.entries(part) : []))
    .filter((field): field is [string, string] => typeof field[1] === 'string');
  if (!isStorable(fields.map(([, text]) => text))) throw unstorableText();
  return Object.fromEntries(fields);
}
