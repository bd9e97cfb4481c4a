import { splitOperationId } from '../api';
import type { KeyAccess } from './states';

const API = '/cf/v1/dealer-management/';

/** The most that a key can do with each subject. Whatever isn't listed is closed to keys. */
const GRANTS: Record<string, KeyAccess> = {
  customers: 'write',
  customer_invitations: 'write',
  report_recipients: 'write',
  sites: 'write',
  contacts: 'write',
  imports: 'write',
  devices: 'write',
  upgrades: 'write',
  alerts: 'write',
  alert_incidents: 'write',
  maintenance_windows: 'write',
  work_orders: 'write',
  licenses: 'write',
  license_assignments: 'write',
  license_renewals: 'write',
  license_requests: 'write',
  customer_renewals: 'write',
  term_alignments: 'write',
  quotes: 'write',
  redeemed_keys: 'write',
  trials: 'write',
  orders: 'write',
  subscriptions: 'write',
  promotion_codes: 'write',

  activity: 'read',
  camera_licenses: 'read',
  customer_activity: 'read',
  dashboard: 'read',
  device_events: 'read',
  license_options: 'read',
  license_pool: 'read',
  license_summary: 'read',
  margins: 'read',
  payments: 'read',
  plans: 'read',
  products: 'read',
  quote_options: 'read',
  search: 'read',
  servers: 'read',
  statements: 'read',
  technicians: 'read',
  work_assignees: 'read',
  work_board: 'read',
  work_photos: 'read',
};

/** Within those subjects: what hands out a credential or holds one, and a user's own cart. */
const FOR_PEOPLE_ONLY = /\/(access\/session|token|pairing_codes|sources|cart)$/;

/** The access that an API key needs for an operation, or undefined if no key may call it. */
export function keyAccessNeeded(operationId: string): KeyAccess | undefined {
  const { method, path } = splitOperationId(operationId);
  if (!path.startsWith(API) || FOR_PEOPLE_ONLY.test(path)) return undefined;
  const [subject = ''] = path.slice(API.length).split('/');
  const granted = GRANTS[subject];
  if (method === 'GET') return granted && 'read';
  return granted === 'write' ? 'write' : undefined;
}
