import type { Method } from '@portal/shared-contracts/api';
import type { Access } from '@portal/shared-contracts/schema';
import type { TestGateway } from '../testing';

/** The part of JSON Schema that /openapi.json uses. */
export interface Schema {
  type?: string;
  format?: string;
  pattern?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

export interface Described {
  /** Such as `GET /cf/v1/dealer-management/customers/{id}`. */
  id: string;
  method: Method;
  path: string;
  access: Access;
  /** Of the whole input: `params`, `query`, `headers` and a JSON `body`. */
  schema: Schema;
  takesFile: boolean;
}

interface OpenApiOperation {
  'x-access': Access;
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema } | undefined> };
}

/** Without the `null` that a nullable value also allows. */
export const plain = (schema: Schema): Schema =>
  (schema.anyOf ?? schema.oneOf)?.find(({ type }) => type !== 'null') ?? schema;

function inputSchema({ parameters, requestBody }: OpenApiOperation): Schema {
  function part(where: string): Schema {
    const own = parameters
      .filter((parameter) => parameter.in === where)
      // The router handles the optional Idempotency-Key alike for every write, and has its own tests.
      .filter(({ required }) => required || where !== 'header')
      .map((parameter) => ({ ...parameter, name: parameter.name.replace('[]', '') }));
    return {
      type: 'object',
      properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
      required: own.filter(({ required }) => required).map(({ name }) => name),
    };
  }
  const body = requestBody?.content['application/json']?.schema;
  const properties = {
    params: part('path'),
    query: part('query'),
    headers: part('header'),
    ...(body && { body }),
  };
  return { type: 'object', properties, required: Object.keys(properties) };
}

/** Every operation, as the gateway itself describes it. */
export async function readDescription(gateway: TestGateway): Promise<Described[]> {
  const { paths } = (await gateway.anonymous.send('GET /openapi.json')).json<{
    paths: Record<string, Record<string, OpenApiOperation>>;
  }>();
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      id: `${method.toUpperCase()} ${path}`,
      method: method.toUpperCase() as Method,
      path,
      access: operation['x-access'],
      schema: inputSchema(operation),
      takesFile: operation.requestBody?.content['multipart/form-data'] !== undefined,
    })),
  );
}
