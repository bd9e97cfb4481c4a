import { parseArgs } from 'node:util';
import { CommandError } from '../command-error';
import { isPlainList, plainSchema } from './commands';
import type { Command, Part, ValueSchema } from './commands';

export type Input = Record<Part, Record<string, unknown>>;

function readValue(name: string, text: string, given: ValueSchema): unknown {
  const schema = plainSchema(given);
  if (text === 'null' && schema !== given) return null;
  if (schema.type === 'string') return text;
  if (isPlainList(schema) && !text.startsWith('['))
    return text
      .split(',')
      .filter(Boolean)
      .map((item) => readValue(name, item.trim(), schema.items ?? {}));
  try {
    return JSON.parse(text);
  } catch {
    // A schema without a type, such as a mixed choice, may well mean the text itself.
    if (!schema.type) return text;
    const expected = { boolean: 'true or false', integer: 'a whole number', number: 'a number' };
    throw new CommandError(
      `--${name} takes ${expected[schema.type as keyof typeof expected] ?? 'JSON'}, not "${text}".`,
    );
  }
}

/** Turns the flags into the operation's input. Judging the values is left to the gateway. */
export function readInput({ name: command, flags }: Command, args: string[]): Input {
  const { values } = parseArgs({
    args,
    options: Object.fromEntries(flags.map(({ name }) => [name, { type: 'string' as const }])),
  });
  const missing = flags.filter(({ name, required }) => required && values[name] === undefined);
  if (missing.length > 0)
    throw new CommandError(
      `${command} needs ${missing.map(({ name }) => `--${name}`).join(', ')}. See: npm run admin -- ${command} --help`,
    );

  const input: Input = { params: {}, query: {}, body: {} };
  for (const { name, part, field, schema } of flags) {
    const text = values[name];
    if (text === undefined) continue;
    const value = readValue(name, text, schema);
    if (field) input[part][field] = value;
    else input[part] = value as Input[Part];
  }
  return input;
}
