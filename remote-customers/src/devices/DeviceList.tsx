import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { DEVICE_STATUS_LABELS } from '@portal/shared-contracts/devices';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList, placeFilters } from '@portal/shared-ui/list';
import type { ColumnOf } from '@portal/shared-ui/list';
import { FirstCustomerButton, TwoLines } from '@portal/shared-ui/page';
import { Cctv } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './locales';
import { Code, DeviceLink, StatusBadge } from './parts';

const DEVICES = 'GET /cf/v1/dealer-management/devices';

interface DeviceListProps {
  customerId?: string;
  parentId?: string;
  kinds?: DeviceKind[];
  emptyHint?: string;
}

export function DeviceList({ emptyHint, ...scope }: DeviceListProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const kinds = useLabels(DEVICE_KIND_LABELS);
  const statuses = useLabels(DEVICE_STATUS_LABELS);
  const places = placeFilters(
    { customer: t('devices.customer'), site: t('devices.site') },
    scope.customerId,
  );

  const place: ColumnOf<typeof DEVICES> = {
    title: t('devices.site'),
    sort: 'site_name',
    render: ({ site, customer, parent }) => (
      <TwoLines detail={scope.customerId ? parent?.name : customer.name}>{site.name}</TwoLines>
    ),
  };

  return (
    <DataList
      operation={DEVICES}
      label={t('devices.title')}
      searchLabel={t('devices.search')}
      fixedQuery={scope}
      defaultSort="name"
      live={['devices', 'customers']}
      filters={[
        {
          kind: 'choice',
          name: 'kind',
          label: t('devices.kind'),
          options: kinds.options.filter(({ value }) => scope.kinds?.includes(value) ?? true),
        },
        {
          kind: 'choice',
          name: 'online',
          label: t('devices.status'),
          options: [
            { value: 'true', label: statuses.of('online') },
            { value: 'false', label: statuses.of('offline') },
          ],
        },
        ...(scope.parentId ? [] : places),
      ]}
      columns={[
        {
          title: t('devices.name'),
          sort: 'name',
          render: (device) => <DeviceLink device={device} />,
        },
        {
          title: t('devices.status'),
          render: ({ status, online, last_seen_at: seen }) => (
            <TwoLines
              detail={!online && seen && t('devices.seen', { time: format.dateTime(seen) })}
            >
              <StatusBadge status={status} />
            </TwoLines>
          ),
        },
        {
          title: t('devices.kind'),
          sort: 'kind',
          render: ({ kind, model }) => <TwoLines detail={model}>{kinds.of(kind)}</TwoLines>,
        },
        ...(scope.parentId ? [] : [place]),
        {
          title: t('devices.serial'),
          sort: 'serial',
          render: ({ serial, mac }) => (
            <TwoLines detail={mac && <Code>{mac}</Code>}>
              <Code>{serial}</Code>
            </TwoLines>
          ),
        },
        { title: t('devices.firmware'), render: ({ firmware }) => firmware },
      ]}
      empty={{
        icon: <Cctv />,
        title: t('devices.empty'),
        description: emptyHint,
        action: !scope.customerId && <FirstCustomerButton />,
      }}
    />
  );
}
