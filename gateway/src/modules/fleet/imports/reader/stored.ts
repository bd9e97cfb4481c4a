import type { AccessLevel } from '@portal/shared-contracts/customers';
import type { contacts, customers, sites } from '../../../customers';
import type { DeviceRow } from '../../devices/tables';

/** The columns that an import reads and writes, by table. */
export const STORED_COLUMNS = {
  customers: [
    'id',
    'name',
    'accountNumber',
    'contactName',
    'email',
    'phone',
    'lang',
    'notes',
    'stage',
    'street',
    'city',
    'state',
    'zip',
    'country',
  ],
  contacts: ['id', 'customerId', 'name', 'email', 'phone', 'jobTitle'],
  sites: ['id', 'customerId', 'name', 'address', 'timezone', 'notes'],
  devices: [
    'id',
    'customerId',
    'siteId',
    'parentId',
    'kind',
    'name',
    'serial',
    'mac',
    'model',
    'manufacturer',
    'address',
    'warrantyUntil',
    'notes',
  ],
} as const;

type Columns<Table extends keyof typeof STORED_COLUMNS> = (typeof STORED_COLUMNS)[Table][number];

export type StoredCustomer = Pick<typeof customers.$inferSelect, Columns<'customers'>> & {
  access: AccessLevel;
};
export type StoredContact = Pick<typeof contacts.$inferSelect, Columns<'contacts'>>;
export type StoredSite = Pick<typeof sites.$inferSelect, Columns<'sites'>>;
export type StoredDevice = Pick<DeviceRow, Columns<'devices'>>;

export interface Technician {
  id: string;
  username: string;
  email: string;
  firstName: string;
  lastName: string;
}

/** What the dealer has on file, of one customer or of all. */
export interface Stored {
  customers: StoredCustomer[];
  contacts: StoredContact[];
  sites: StoredSite[];
  managers: { siteId: string; contactId: string }[];
  devices: StoredDevice[];
  technicians: Technician[];
  assignments: { userId: string; customerId: string }[];
}
