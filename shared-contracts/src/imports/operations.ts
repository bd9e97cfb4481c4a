import { z } from 'zod';
import { id, idParams, language } from '../schema';
import type { Operation } from '../schema';
import { importOptions, importResult, issuedTokens } from './schemas';

const anImport = {
  query: z.object({ dry_run: z.stringbool().default(false) }),
  upload: true,
  uploadOptions: importOptions,
  response: importResult,
} as const;

const aTemplate = {
  query: z.object({ lang: language.optional() }),
  produces: 'text/csv',
  response: z.string(),
} as const;

export const importOperations = {
  'POST /cf/v1/dealer-management/customers/{id}/devices/import': {
    ...anImport,
    summary: 'Preview or import devices from a CSV or xlsx file: all of them, or none',
    access: 'editDevices',
    params: idParams,
  },
  'GET /cf/v1/dealer-management/devices/import_template': {
    ...aTemplate,
    summary: 'Download a file to fill in and import',
    access: 'editDevices',
  },
  'POST /cf/v1/dealer-management/imports': {
    ...anImport,
    summary:
      'Preview or import customers, contacts, sites and devices: all or none. It lists at most 1,000 rows, those in error first',
    access: 'admin',
  },
  'GET /cf/v1/dealer-management/imports/template': {
    ...aTemplate,
    summary: 'Download a file to fill in with a whole book of customers',
    access: 'admin',
  },
  'GET /cf/v1/dealer-management/import_progress': {
    summary: "Read how far the caller's latest import has come",
    access: 'editDevices',
    response: z.object({ stored: z.int(), total: z.int().describe('0 while the file is read') }),
  },
  'POST /cf/v1/dealer-management/device_tokens': {
    summary: 'Issue new tokens to the devices that need one and have never reported',
    access: 'editDevices',
    body: z.strictObject({
      customer_id: id.optional().describe('Left out, every customer with full access'),
    }),
    response: z.object({ tokens: issuedTokens }),
  },
} as const satisfies Record<string, Operation>;
