import { DEMO_PASSWORD, MAIN_DEALER } from '../demo/accounts';
import { plain } from './description';
import type { Described, Schema } from './description';
import { kindAt } from './records';
import type { Records } from './records';
import type { Input } from './request';

export type FieldPath = (string | number)[];

/** One place in an operation's input, whether the example fills it or not. */
export interface Slot {
  fieldPath: FieldPath;
  schema: Schema;
  valid: unknown;
  /** A copy of the example, with this value in the slot. */
  put: (value: unknown) => Input;
}

/** The gateway only stores addresses. One that it called would reach nothing, and fail the run. */
export const SAMPLE_URL = 'https://127.0.0.1:1/sample';

/** What a schema can't say about a text, by the name of its field. */
const TEXTS: [name: RegExp, text: string][] = [
  [/email$/, 'sample@new.example'],
  [/phone$/, '415 555 0100'],
  [/password$/, DEMO_PASSWORD],
  [/^timezone$/, 'America/Denver'],
  [/^tpp/, MAIN_DEALER.tpp],
  [/^sku$/, 'CORE-1Y'],
  [/^month$/, '2026-05'],
  [/_time$/, '02:00'],
  [/^mac$/, '02:00:00:00:ff:01'],
  [/^(version|oldest_upgradable|firmware)$/, '9.0.0'],
  [/^(dry_run|renew)$/, 'true'],
  [/^q$/, 'Alder'],
];
const FORMATS: Record<string, string> = {
  date: '2026-07-01',
  'date-time': '2026-07-01T12:00:00Z',
  uri: SAMPLE_URL,
  sha256_hex: 'ab'.repeat(32),
};

/** Makes valid values from an operation's schema. `attempt` chooses among the real records. */
export class Sampler {
  constructor(
    private readonly operation: Described,
    private readonly records: Records,
    private readonly attempt = 0,
  ) {}

  /** Only what is required. */
  sample(given: Schema = this.operation.schema, fieldPath: FieldPath = []): unknown {
    const schema = plain(given);
    if ('const' in schema) return schema.const;
    if (schema.enum) return schema.enum[0];
    switch (schema.type) {
      case 'object':
        return Object.fromEntries(
          (schema.required ?? []).map((name) => [
            name,
            this.sample(schema.properties?.[name] ?? {}, [...fieldPath, name]),
          ]),
        );
      case 'array':
        return Array.from({ length: schema.minItems || 1 }, (_, index) =>
          this.sample(schema.prefixItems?.[index] ?? schema.items ?? {}, [...fieldPath, index]),
        );
      case 'integer':
      case 'number':
        return Math.min(Math.max(1, schema.minimum ?? 1), schema.maximum ?? Infinity);
      case 'boolean':
        return true;
      default:
        return this.text(schema, fieldPath);
    }
  }

  /** Every place in the example that its schema allows, at any depth. */
  slots(example: Input): Slot[] {
    const whole = { fieldPath: [], schema: this.operation.schema, valid: example };
    return this.within({ ...whole, put: (value) => value as Input }).filter(
      ({ fieldPath }) => fieldPath.length > 1 || fieldPath[0] === 'body',
    );
  }

  private within({ fieldPath, schema, valid, put }: Slot): Slot[] {
    const items = schema.prefixItems ?? (schema.items ? [schema.items] : []);
    const children = [...Object.entries(schema.properties ?? {}), ...items.entries()];

    return children.flatMap(([step, child]) => {
      const slot: Slot = {
        fieldPath: [...fieldPath, step],
        schema: plain(child),
        valid: (valid as Record<string, unknown>)[step] ?? this.sample(child, [...fieldPath, step]),
        put: (value) =>
          put(Object.assign(Array.isArray(valid) ? [] : {}, valid, { [step]: value })),
      };
      return [slot, ...this.within(slot)];
    });
  }

  private text({ format = '' }: Schema, fieldPath: FieldPath): string | undefined {
    if (format === 'uuid') {
      const ids = this.records.candidates(kindAt(this.operation.path, fieldPath));
      return ids[this.attempt % ids.length];
    }
    const name = String(fieldPath.at(-1));
    return FORMATS[format] ?? TEXTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'sample';
  }
}
