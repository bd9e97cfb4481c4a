import type { FastifyRequest } from 'fastify';
import { refusal } from '../http/refusal';
import { isStorable } from '../http/validation';

const unstorableText = refusal({
  status: 400,
  code: 'invalid_input',
  wording: 'platform:pages.unstorable-text',
});

/** A form sends only text, so any other value counts as none. */
export function readPageInput({ query, body, params }: FastifyRequest): Record<string, string> {
  const fields = [query, body, params]
    .flatMap((part) => (typeof part === 'object' && part ? Object.entries(part) : []))
    .filter((field): field is [string, string] => typeof field[1] === 'string');
  if (!isStorable(fields.map(([, text]) => text))) throw unstorableText();
  return Object.fromEntries(fields);
}
