import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import { hasVideo, isServer } from '@portal/shared-contracts/devices';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { links } from '@portal/shared-contracts/routes';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { NotFound, onDemand, useLabels, useLocation, useParams } from '@portal/shared-ui/core';
import { Loaded, Page, TabLinks, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AccessNote, StatusBadge } from '../parts';
import { DeviceActions } from './DeviceActions';
import { Overview } from './Overview';

const AreaEditor = onDemand(() => import('../areas/AreaEditor'));
const ConnectedDevices = onDemand(() => import('./ConnectedDevices'));
const History = onDemand(() => import('./History'));

function DeviceScreen({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const kinds = useLabels(DEVICE_KIND_LABELS);
  const { tab = '' } = useParams();
  // The screen has three addresses, and its tabs stay under the one that it was opened at.
  const home = useLocation().pathname.split('/').slice(0, 5).join('/');
  const { kind, customer, site, connected_devices: count } = device;

  const tabs = [
    { slug: '', label: t('devices.tab.overview'), Content: Overview },
    ...(hasVideo(kind)
      ? [{ slug: 'areas', label: t('devices.tab.areas'), Content: AreaEditor }]
      : []),
    ...(isServer(kind)
      ? [
          {
            slug: 'connected',
            label: t('devices.tab.connected', { count }),
            Content: ConnectedDevices,
          },
        ]
      : []),
    { slug: 'history', label: t('devices.tab.history'), Content: History },
  ];
  const current = tabs.find(({ slug }) => slug === tab);
  if (!current) return <NotFound />;

  return (
    <Page
      title={device.name}
      badge={<StatusBadge status={device.status} />}
      description={`${kinds.of(kind)} · ${site.name}`}
      back={{ to: links.customer(customer.id, 'devices'), label: customer.name }}
      actions={<DeviceActions device={device} />}
    >
      <AccessNote access={device.access} />
      <TabLinks
        label={t('devices.tabs')}
        tabs={tabs.map(({ slug, label }) => ({ to: slug ? `${home}/${slug}` : home, label }))}
      />
      <current.Content device={device} />
    </Page>
  );
}

export default function DevicePage(): ReactNode {
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/devices/{id}',
    { params: { id } },
    // A heartbeat that changes only "last seen" is not announced.
    { live: ['devices', 'customers'], refetchIntervalMs: MINUTE_MS },
  );
  return (
    <Loaded read={read} isPage>
      {(device) => <DeviceScreen key={device.id} device={device} />}
    </Loaded>
  );
}
