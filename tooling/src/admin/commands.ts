import { splitOperationId } from '@portal/shared-contracts/api';
import type { Method } from '@portal/shared-contracts/api';
import type { Operation } from '@portal/shared-contracts/schema';

/** The part of JSON Schema that says how to read and explain a flag. */
export interface ValueSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  anyOf?: ValueSchema[];
  items?: ValueSchema;
  properties?: Record<string, ValueSchema>;
  required?: string[];
}

export type Part = 'params' | 'query' | 'body';

export interface Flag {
  /** As typed, without the dashes: `first-name`. */
  name: string;
  part: Part;
  /** The operation's own name for it. A body that has no fields is one flag without one. */
  field?: string;
  required: boolean;
  schema: ValueSchema;
}

export interface Command {
  name: string;
  summary: string;
  method: Method;
  path: string;
  flags: Flag[];
}

export const flagName = (field: string): string =>
  field.replace(/_|(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase();

function flagsOf(operation: Operation, part: Part): Flag[] {
  const schema = operation[part]?.toJSONSchema({ io: 'input', unrepresentable: 'any' }) as
    ValueSchema | undefined;
  if (!schema) return [];
  if (!schema.properties) return [{ name: part, part, required: true, schema }];
  return Object.entries(schema.properties).map(([field, property]) => ({
    name: flagName(field),
    part,
    field,
    required: schema.required?.includes(field) ?? false,
    schema: property,
  }));
}

/** Every operation that names a command. Its path parameters, query and body fields are the flags. */
export function commandsOf(operations: Record<string, Operation>): Command[] {
  return Object.entries(operations).flatMap(([id, operation]) =>
    operation.command
      ? {
          name: operation.command,
          summary: operation.summary,
          ...splitOperationId(id),
          flags: (['params', 'query', 'body'] as const).flatMap((part) => flagsOf(operation, part)),
        }
      : [],
  );
}

/** Without the `null` that a nullable value also allows. */
export const plainSchema = (schema: ValueSchema): ValueSchema =>
  schema.anyOf?.find(({ type }) => type !== 'null') ?? schema;

/** A list of plain values, which can be typed with commas between them. */
export const isPlainList = ({ type, items }: ValueSchema): boolean =>
  type === 'array' && ['string', 'integer', 'number'].includes(items?.type ?? '');
