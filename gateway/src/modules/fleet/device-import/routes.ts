import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import { OWN_MANUFACTURER } from '@portal/shared-contracts/devices';
import type { Language } from '@portal/shared-contracts/i18n';
import { MAX_IMPORT_BYTES } from '@portal/shared-contracts/rules';
import { BYTE_ORDER_MARK, csvLine, translate } from '../../../platform';
import type { Feature } from '../../../platform';
import { requireAccess } from '../../customers';
import { COLUMNS, headingOf } from './columns';
import { importDevices } from './import-devices';
import { fileTooLarge } from './problems';
import { readRows } from './read-rows';

function template(language: Language): string {
  const site = translate('fleet:import.example.site', language);
  const example = (kind: 'bridge' | 'camera', serial: string, mac: string, bridge: string) => [
    translate(`fleet:import.example.${kind}`, language),
    serial,
    mac,
    DEVICE_KIND_LABELS[kind][language],
    site,
    bridge,
    '',
    OWN_MANUFACTURER,
  ];
  const lines = [
    COLUMNS.map((column) => headingOf(column, language)),
    example('bridge', 'KB-0001', '02:00:00:AA:00:01', ''),
    example('camera', 'KC-0002', '02:00:00:AA:00:02', 'KB-0001'),
  ];
  return BYTE_ORDER_MARK + lines.map((cells) => csvLine(cells, 'UTC')).join('');
}

export const deviceImportFeature: Feature = {
  routes(router) {
    router.handleInSteps(
      'POST /cf/v1/dealer-management/customers/{id}/devices/import',
      async ({ transaction, file, params, query, ...context }) => {
        await transaction((db) => requireAccess({ ...context, db }, params.id, 'full'));
        const rows = await readRows(file, context.language);
        return transaction((db) =>
          importDevices({ ...context, db }, params.id, rows, { dryRun: query.dry_run }),
        );
      },
      { upload: { maxBytes: MAX_IMPORT_BYTES, tooLarge: fileTooLarge } },
    );

    router.handleInSteps(
      'GET /cf/v1/dealer-management/devices/import_template',
      ({ query, language, reply }) => {
        void reply.header('content-disposition', 'attachment; filename="devices.csv"');
        return Promise.resolve(template(query.lang ?? language));
      },
    );
  },
};
