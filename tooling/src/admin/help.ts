import { isPlainList, plainSchema } from './commands';
import type { Command, Flag, ValueSchema } from './commands';

function columns(rows: [string, string][]): string {
  const width = Math.min(36, Math.max(...rows.map(([left]) => left.length)));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd()).join('\n');
}

function placeholder(given: ValueSchema): string {
  const schema = plainSchema(given);
  if (schema.enum) return schema.enum.join('|');
  if (isPlainList(schema)) return `${placeholder(schema.items ?? {})},…`;
  if (schema.type === 'boolean') return 'true|false';
  if (schema.type === 'integer' || schema.type === 'number') return 'NUMBER';
  return schema.type === 'string' ? 'TEXT' : 'JSON';
}

function explain({ required, schema }: Flag): string {
  const { properties, items } = plainSchema(schema);
  const fields = Object.keys(properties ?? items?.properties ?? {});
  return [
    required && 'Required',
    schema.description,
    fields.length > 0 && `${items ? 'A list of objects' : 'An object'} with ${fields.join(', ')}`,
    schema.default !== undefined && `Default: ${JSON.stringify(schema.default)}`,
  ]
    .filter(Boolean)
    .join('. ');
}

export function overview(commands: Command[]): string {
  return [
    'Usage: npm run admin -- <command> [flags]',
    columns(commands.map(({ name, summary }) => [name, summary])),
    "`npm run admin -- <command> --help` lists a command's flags.\nCommands go to the gateway at GATEWAY_URL with PLATFORM_TOKEN, or else to the one that runs on DATA_DIR.",
  ].join('\n\n');
}

export function helpFor({ name, summary, method, path, flags }: Command): string {
  return [
    `Usage: npm run admin -- ${name}${flags.length > 0 ? ' [flags]' : ''}`,
    `${summary} (${method} ${path}).`,
    columns(flags.map((flag) => [`--${flag.name} ${placeholder(flag.schema)}`, explain(flag)])),
  ]
    .filter(Boolean)
    .join('\n\n');
}
