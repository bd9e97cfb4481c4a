import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import { OWN_MANUFACTURER } from '@portal/shared-contracts/devices';
import type { Language } from '@portal/shared-contracts/i18n';
import { IMPORT_FIELD_LABELS, IMPORT_FIELDS } from '@portal/shared-contracts/imports';
import type { ImportField, ImportTarget } from '@portal/shared-contracts/imports';
import { BYTE_ORDER_MARK, csvLine, translate } from '../../../platform';

type Example = Partial<Record<ImportField, string>>;

const FIELDS: Record<ImportTarget, ImportField[]> = {
  // Programs may fill the first eight by position.
  customer: [
    'name',
    'serial',
    'mac',
    'kind',
    'site',
    'bridge',
    'model',
    'manufacturer',
    'address',
    'warranty_until',
    'notes',
  ],
  book: IMPORT_FIELDS.book,
};

/** The headings, and a bridge with its camera as examples. */
export function template(target: ImportTarget, language: Language): string {
  const example = (name: 'customer' | 'contact' | 'site' | 'bridge' | 'camera'): string =>
    translate(`fleet:import.example.${name}`, language);
  const device = (kind: 'bridge' | 'camera', serial: string, mac: string): Example => ({
    ...{ customer: example('customer'), contact: example('contact'), email: 'owner@example.com' },
    ...{ site: example('site'), name: example(kind), serial, mac },
    kind: DEVICE_KIND_LABELS[kind][language],
    manufacturer: OWN_MANUFACTURER,
  });
  const rows: Example[] = [
    device('bridge', 'KB-0001', '02:00:00:AA:00:01'),
    { ...device('camera', 'KC-0002', '02:00:00:AA:00:02'), bridge: 'KB-0001' },
  ];
  const lines = [
    FIELDS[target].map((field) => IMPORT_FIELD_LABELS[field][language]),
    ...rows.map((row) => FIELDS[target].map((field) => row[field])),
  ];
  return BYTE_ORDER_MARK + lines.map((cells) => csvLine(cells, 'UTC')).join('');
}
