import { ACCESS_LABELS, DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { DEVICE_STATUS_LABELS } from '@portal/shared-contracts/devices';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList, placeFilters } from '@portal/shared-ui/list';
import type { ColumnOf } from '@portal/shared-ui/list';
import { FirstCustomerButton, TwoLines } from '@portal/shared-ui/page';
import { Cctv, CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './devices.module.css';
import { useT } from './locales';
import { Code, DeviceLink, SiteLink, StatusBadge } from './parts';

const DEVICES = 'GET /cf/v1/dealer-management/devices';

interface DeviceListProps {
  customerId?: string;
  /** Lists each bridge or NVR with its devices beneath it. */
  siteId?: string;
  parentId?: string;
  kinds?: DeviceKind[];
  emptyHint?: string;
}

export function DeviceList({ emptyHint, ...scope }: DeviceListProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const kinds = useLabels(DEVICE_KIND_LABELS);
  const statuses = useLabels(DEVICE_STATUS_LABELS);
  const levels = useLabels(ACCESS_LABELS);
  const places = placeFilters(
    { customer: t('devices.customer'), site: t('devices.site') },
    scope.customerId,
  );

  const isTree = scope.siteId !== undefined;
  const isOnePlace = isTree || scope.parentId !== undefined;

  const name: ColumnOf<typeof DEVICES> = {
    title: t('devices.name'),
    sort: isTree ? 'bridge' : 'name',
    render: (device) =>
      isTree && device.parent ? (
        <div className={styles.nested}>
          <CornerDownRight />
          {/* The bridge's own row may be on an earlier page, or filtered out. */}
          <TwoLines detail={device.parent.name}>
            <DeviceLink device={device} />
          </TwoLines>
        </div>
      ) : (
        <DeviceLink device={device} />
      ),
  };
  const place: ColumnOf<typeof DEVICES> = {
    title: t('devices.site'),
    summary: ({ site, customer }) =>
      scope.customerId ? site.name : `${customer.name} · ${site.name}`,
    truncate: true,
    width: 120,
    sort: 'site_name',
    render: ({ site, customer, parent }) => (
      <TwoLines detail={scope.customerId ? parent?.name : customer.name}>
        <SiteLink site={site} />
      </TwoLines>
    ),
  };

  return (
    <DataList
      operation={DEVICES}
      label={t('devices.title')}
      searchLabel={t('devices.search')}
      fixedQuery={scope}
      defaultSort={name.sort}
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
            { value: 'offline', label: statuses.of('offline') },
            { value: 'waiting', label: statuses.of('waiting') },
            { value: 'false', label: t('devices.not-online') },
            { value: 'restricted', label: levels.of('restricted') },
          ],
        },
        ...(isOnePlace ? [] : places),
      ]}
      columns={[
        name,
        {
          title: t('devices.status'),
          main: true,
          truncate: true,
          width: 110,
          render: ({ status, fault, online, last_seen_at: seen }) => (
            <TwoLines
              detail={!online && seen && t('devices.seen', { time: format.dateTime(seen) })}
            >
              <StatusBadge device={{ status, fault }} />
            </TwoLines>
          ),
        },
        {
          title: t('devices.kind'),
          summary: true,
          truncate: true,
          width: 90,
          sort: 'kind',
          render: ({ kind, model }) => <TwoLines detail={model}>{kinds.of(kind)}</TwoLines>,
        },
        ...(isOnePlace ? [] : [place]),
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
        action: !scope.customerId && !isOnePlace && <FirstCustomerButton />,
      }}
    />
  );
}
