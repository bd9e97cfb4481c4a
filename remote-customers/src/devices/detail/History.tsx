import { DEVICE_EVENT_LABELS } from '@portal/shared-contracts/devices';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { Alert, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export default function History({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const events = useLabels(DEVICE_EVENT_LABELS);
  const isRestricted = device.access === 'restricted';
  return (
    <>
      {isRestricted && <Alert type="info" showIcon title={t('devices.history.restricted')} />}
      <DataList
        operation="GET /cf/v1/dealer-management/device_events"
        label={t('devices.tab.history')}
        fixedQuery={{ deviceId: device.id }}
        defaultSort="-at"
        live={['devices', 'customers']}
        columns={[
          {
            title: t('devices.history.event'),
            render: ({ type }) => <strong>{events.of(type)}</strong>,
          },
          {
            title: t('devices.history.time'),
            sort: 'at',
            noWrap: true,
            render: ({ at }) => format.dateTime(at),
          },
          { title: t('devices.history.detail'), render: ({ detail }) => detail },
        ]}
        empty={{ title: t(isRestricted ? 'devices.history.no-moves' : 'devices.history.empty') }}
      />
    </>
  );
}
