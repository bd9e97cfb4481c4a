import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import { hasVideo, isServer } from '@portal/shared-contracts/devices';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { customerLinks } from '@portal/shared-contracts/routes';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import {
  NotFound,
  onDemand,
  useCan,
  useLabels,
  useLocation,
  useParams,
} from '@portal/shared-ui/core';
import { ErrorState, Loaded, Page, TabLinks, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { AccessNote } from '../../access/AccessNote';
import { EnterPassword } from '../../agent/EnterPassword';
import { AGENT_CAMERAS_TAB } from '../../agent/link';
import { FaultList } from '../FaultList';
import { useT } from '../locales';
import { SiteLink, StatusBadge } from '../parts';
import { DeviceActions } from './DeviceActions';
import { Overview } from './Overview';

const AgentCamerasTab = onDemand(() => import('../../agent/AgentCamerasTab'));
const AreaEditor = onDemand(() => import('../areas/AreaEditor'));
const ConnectedDevices = onDemand(() => import('./ConnectedDevices'));
const History = onDemand(() => import('./History'));

interface DeviceScreenProps {
  device: DeviceDetail;
  /** Shown above everything else. */
  children: ReactNode;
}

function DeviceScreen({ device, children }: DeviceScreenProps): ReactNode {
  const t = useT();
  const kinds = useLabels(DEVICE_KIND_LABELS);
  const canEdit = useCan('editDevices');
  const { tab = '' } = useParams();
  // The screen has three addresses, and its tabs stay under the one that it was opened at.
  const home = useLocation().pathname.split('/').slice(0, 5).join('/');
  const { kind, customer, site, connected_devices: count } = device;

  const tabs = [
    { slug: '', label: t('devices.tab.overview'), Content: Overview },
    ...(canEdit && hasVideo(kind) && device.capabilities.includes('configure')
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
    ...(canEdit && device.is_agent
      ? [{ slug: AGENT_CAMERAS_TAB, label: t('devices.tab.sources'), Content: AgentCamerasTab }]
      : []),
    { slug: 'history', label: t('devices.tab.history'), Content: History },
  ];
  const current = tabs.find(({ slug }) => slug === tab);
  if (!current) return <NotFound />;

  return (
    <Page
      title={device.name}
      badge={<StatusBadge device={device} />}
      description={
        <>
          {kinds.of(kind)} · <SiteLink site={site} />
        </>
      }
      back={{ to: customerLinks.customer(customer.id, 'devices'), label: customer.name }}
      actions={<DeviceActions device={device} />}
    >
      {children}
      {device.access !== 'full' && <AccessNote customerId={customer.id} />}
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
  const faultsRead = useRead(
    'GET /cf/v1/dealer-management/devices/{id}/faults',
    { params: { id } },
    { live: ['devices', 'customers', 'alerts'], refetchIntervalMs: MINUTE_MS },
  );
  const faults = faultsRead.data?.results ?? [];

  return (
    <Loaded read={read} isPage>
      {(device) => (
        // A fault of its bridge or NVR counts as the device's own.
        <DeviceScreen
          key={device.id}
          device={{ ...device, fault: device.fault ?? faults[0]?.type ?? null }}
        >
          {faultsRead.isLoadingError && <ErrorState read={faultsRead} />}
          <FaultList
            faults={faults}
            deviceId={device.id}
            remedy={({ type }) => type === 'password_refused' && <EnterPassword device={device} />}
          />
        </DeviceScreen>
      )}
    </Loaded>
  );
}
