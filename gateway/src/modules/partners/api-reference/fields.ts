import type { Schema } from './description';

export interface Field {
  /** Such as `results[].customer.name`. */
  name: string;
  type: string;
  isRequired: boolean;
  description?: string;
}

const choicesOf = (schema: Schema): Schema[] => schema.anyOf ?? schema.oneOf ?? [schema];
const itemOf = (schema: Schema): Schema => schema.prefixItems?.[0] ?? schema.items ?? {};

/** Every integer has the bounds of a safe one, which say nothing. */
const isBound = (value?: number): boolean =>
  value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER;

function limitsOf({ minimum, maximum, maxLength, maxItems }: Schema): string {
  const most = maximum ?? maxLength ?? maxItems;
  const limits = [isBound(minimum) && `≥ ${minimum}`, isBound(most) && `≤ ${most}`].filter(Boolean);
  return limits.length > 0 ? ` (${limits.join(', ')})` : '';
}

function typeOfChoice(schema: Schema): string {
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.type === 'array') return `array${limitsOf(schema)} of ${typeOf(itemOf(schema))}`;
  return (schema.format ?? schema.type ?? 'any') + limitsOf(schema);
}

function typeOf(schema: Schema): string {
  const type = [...new Set(choicesOf(schema).map(typeOfChoice))].join(' | ');
  return schema.default === undefined ? type : `${type} = ${JSON.stringify(schema.default)}`;
}

export const fieldOf = (name: string, schema: Schema, isRequired: boolean): Field => ({
  name,
  isRequired,
  type: typeOf(schema),
  description: schema.description,
});

/** A schema's fields at every depth, each followed by its own. */
export function fieldsOf(schema: Schema, parent = ''): Field[] {
  return choicesOf(schema).flatMap((choice) => {
    if (choice.type === 'array') return fieldsOf(itemOf(choice), `${parent}[]`);
    return Object.entries(choice.properties ?? {}).flatMap(([key, property]) => {
      const name = parent ? `${parent}.${key}` : key;
      const isRequired = choice.required?.includes(key) ?? false;
      return [fieldOf(name, property, isRequired), ...fieldsOf(property, name)];
    });
  });
}
