import { operations } from '@portal/shared-contracts/operations';
import type { Operation } from '@portal/shared-contracts/schema';

interface JsonSchema {
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

function shapeOf(schema: JsonSchema): string {
  const { type = 'unknown', items, properties, required = [] } = schema;
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return alternatives.map(shapeOf).join('|');
  if (schema.enum ?? schema.const !== undefined)
    return (schema.enum ?? [schema.const]).map(String).join('|');
  if (items) return `[${shapeOf(items)}]`;
  if (!properties) return [type].flat().join('|');
  return `{${Object.entries(properties)
    .map(([name, field]) => `${name}${required.includes(name) ? '' : '?'}: ${shapeOf(field)}`)
    .join(', ')}}`;
}

/** Each operation with who may call it, what it takes and what it gives. */
export function describeOperations(): string[] {
  return Object.entries<Operation>(operations)
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([id, operation]) => {
      const parts = (['query', 'body', 'response'] as const).flatMap((part) => {
        const schema = operation[part]?.toJSONSchema({
          io: part === 'response' ? 'output' : 'input',
          unrepresentable: 'any',
        });
        return schema ? `  ${part} ${shapeOf(schema as JsonSchema)}` : [];
      });
      return [`${id} (${operation.access})`, ...parts].join('\n');
    });
}
