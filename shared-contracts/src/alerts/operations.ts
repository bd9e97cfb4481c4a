import { z } from 'zod';
import { DEVICE_KINDS } from '../customers';
import { id, listOperations, timeFilters, timestamp } from '../schema';
import type { Operation } from '../schema';
import { ALERT_FIRST_PAGE, ALERT_PAGE_SIZE, ALERT_TYPES } from './states';

const alert = z.object({
  id,
  type: z.enum(ALERT_TYPES),
  opened_at: timestamp,
  resolved_at: timestamp.nullable(),
  customer: z.object({
    id,
    name: z.string(),
    contact_name: z.string(),
    email: z.string(),
    phone: z.string().nullable(),
  }),
  site: z.object({ id, name: z.string(), timezone: z.string() }),
  device: z.object({
    id,
    name: z.string(),
    kind: z.enum(DEVICE_KINDS),
    model: z.string().nullable(),
    serial: z.string(),
  }),
});
export type Alert = z.output<typeof alert>;

export const alertOperations = {
  ...listOperations('/cf/v1/dealer-management/alerts', {
    of: 'device health alerts',
    access: 'deviceHealth',
    row: alert,
    filters: {
      type: z.enum(ALERT_TYPES),
      state: z.enum(['open', 'resolved']),
      customerId: id,
      siteId: id,
      ...timeFilters,
    },
    sorts: ['opened_at', 'type'],
    defaultSort: '-opened_at',
    pageSize: ALERT_PAGE_SIZE,
    firstPage: ALERT_FIRST_PAGE,
  }),
} as const satisfies Record<string, Operation>;
