import { describeApi } from '../../../platform';

/** The part of JSON Schema that the reference shows. */
export interface Schema {
  type?: string;
  format?: string;
  description?: string;
  const?: unknown;
  default?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  prefixItems?: Schema[];
  maxLength?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
}

type Content = Record<string, { schema: Schema }>;

interface OpenApiOperation {
  summary: string;
  security: Partial<Record<string, string[]>>[];
  parameters: { name: string; required: boolean; description?: string; schema: Schema }[];
  requestBody?: { content: Content };
  responses: { 200: { content: Content } };
}

export interface DescribedOperation extends OpenApiOperation {
  method: string;
  path: string;
  /** Such as `customers`, or `platform` for all of the operator's operations. */
  subject: string;
}

const subjectOf = (path: string): string =>
  path.replace('/cf/v1/dealer-management', '').split('/')[1] ?? path;

let operations: DescribedOperation[] | undefined;

/** The operations of /openapi.json, so that the reference can't differ from it. */
export function describedOperations(): DescribedOperation[] {
  operations ??= Object.entries(
    describeApi().paths as Record<string, Record<string, OpenApiOperation>>,
  ).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
      subject: subjectOf(path),
    })),
  );
  return operations;
}

export const keyAccessOf = ({ security }: DescribedOperation): string | undefined =>
  security.flatMap(({ apiKey }) => apiKey ?? [])[0];
