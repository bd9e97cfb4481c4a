import { splitOperationId } from '@portal/shared-contracts/api';
import { keyAccessNeeded } from '@portal/shared-contracts/api-keys';
import { operations } from '@portal/shared-contracts/operations';
import type { Access, Operation } from '@portal/shared-contracts/schema';
import { z } from 'zod';
import { version } from '../../../../package.json';
import { IDEMPOTENCY_KEY, takesIdempotencyKey } from '../http/idempotency';
import { SESSION_COOKIE } from '../http/router';

const err = z.object({ ec: z.int(), em: z.string(), dm: z.string() });
const failure = z.object({
  err,
  ret: z.null(),
  extra: z.object({
    request_id: z.string(),
    code: z.string(),
    fields: z.array(
      z.object({
        field: z.string(),
        message: z.string(),
        current: z.unknown().optional().describe('In an `edit_conflict`, what the field holds now'),
      }),
    ),
  }),
});

const IDEMPOTENCY_HEADER = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'For 24 hours, a repeat with this key gets the first reply and changes nothing',
  schema: { type: 'string', pattern: IDEMPOTENCY_KEY.source },
};

const fileUpload = (options?: z.ZodType) => ({
  required: true,
  content: {
    'multipart/form-data': {
      schema: {
        type: 'object',
        required: ['file'],
        properties: {
          ...(options && { options: jsonSchema(options, 'input') }),
          file: { type: 'string', format: 'binary' },
        },
      },
    },
  },
});

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const described = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // Replies gain fields over time, and clients have to tolerate them.
    override: ({ jsonSchema: node }) => {
      if (io === 'output' && node.additionalProperties === false) delete node.additionalProperties;
    },
  });
  delete described.$schema;
  return described;
}

function parameters(schema: z.ZodObject | undefined, where: 'path' | 'query' | 'header'): object[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema, 'input');
  return Object.entries(properties).map(([name, property]) => ({
    name: typeof property === 'object' && property.type === 'array' ? `${name}[]` : name,
    in: where,
    required: required.includes(name),
    schema: property,
  }));
}

function security(id: string, access: Access): object[] {
  if (access === 'public') return [];
  if (access === 'device') return [{ deviceToken: [] }];
  if (access === 'operator') return [{ serviceToken: [] }];
  const keyAccess = keyAccessNeeded(id);
  const session = [{ sessionCookie: [] }, { sessionToken: [] }];
  return keyAccess ? [...session, { apiKey: [keyAccess] }] : session;
}

function describeOperation(id: string, operation: Operation): object {
  const { summary, access, params, query, headers, body, upload, response, produces } = operation;
  const success = produces ? response : z.object({ err, ret: response });
  return {
    summary,
    security: security(id, access),
    'x-access': access,
    parameters: [
      ...parameters(params, 'path'),
      ...parameters(query, 'query'),
      ...parameters(headers, 'header'),
      ...(takesIdempotencyKey(id, operation) ? [IDEMPOTENCY_HEADER] : []),
    ],
    requestBody: upload
      ? fileUpload(operation.uploadOptions)
      : body && {
          required: true,
          content: { 'application/json': { schema: jsonSchema(body, 'input') } },
        },
    responses: {
      200: {
        description: 'Success',
        content: { [produces ?? 'application/json']: { schema: jsonSchema(success, 'output') } },
      },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

export function describeApi(): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const [id, operation] of Object.entries<Operation>(operations)) {
    const { method, path } = splitOperationId(id);
    (paths[path] ??= {})[method.toLowerCase()] = describeOperation(id, operation);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Kestrel Partner Portal gateway', version },
    paths,
    components: {
      responses: {
        Failure: {
          description: 'A refusal or a fault',
          content: { 'application/json': { schema: jsonSchema(failure, 'output') } },
        },
      },
      securitySchemes: {
        sessionCookie: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
        sessionToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
        apiKey: {
          type: 'http',
          scheme: 'bearer',
          description: 'An API key, which an admin creates',
        },
        deviceToken: {
          type: 'http',
          scheme: 'bearer',
          description: 'Given when a device is added',
        },
        serviceToken: { type: 'http', scheme: 'bearer', description: 'The PLATFORM_TOKEN setting' },
      },
    },
  };
}
