import { z } from 'zod';
import { id, idParams, language } from '../schema';
import type { Operation } from '../schema';

const row = z.object({
  line: z.int().describe('In the file, from 1'),
  name: z.string(),
  serial: z.string(),
  mac: z.string(),
  kind: z.string(),
  site: z.string(),
  bridge: z.string(),
  model: z.string(),
  manufacturer: z.string(),
  exists: z.boolean().describe('The customer has this device already, and it is left as it is'),
  errors: z.array(z.string()),
});
export type ImportRow = z.output<typeof row>;

export const deviceImportOperations = {
  'POST /cf/v1/dealer-management/customers/{id}/devices/import': {
    summary: 'Preview or import devices from a CSV or xlsx file: all of them, or none',
    access: 'signedIn',
    params: idParams,
    query: z.object({ dry_run: z.stringbool().default(false) }),
    upload: true,
    response: z.object({
      rows: z.array(row),
      new_sites: z.array(z.string()),
      created: z.int(),
      tokens: z
        .array(z.object({ id, serial: z.string(), token: z.string() }))
        .describe('Given once, for each new device without a parent'),
    }),
  },
  'GET /cf/v1/dealer-management/devices/import_template': {
    summary: 'Download a file to fill in and import',
    access: 'signedIn',
    query: z.object({ lang: language.optional() }),
    produces: 'text/csv',
    response: z.string(),
  },
} as const satisfies Record<string, Operation>;
