import { hasVideo, isServer } from '@portal/shared-contracts/devices';
import type { DeviceDetail, DeviceSettings } from '@portal/shared-contracts/devices';
import { links } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Badge, Columns, Details, Section } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { CameraLicenseSection } from '../../licenses/CameraLicenseSection';
import { UptimeSection } from '../../uptime/UptimeSection';
import { useT } from '../locales';
import { ADDRESS_FIELDS } from '../network';
import { Code, StatusBadge } from '../parts';
import { FirmwareSection } from './FirmwareSection';
import { SettingsDelivery } from './SettingsDelivery';
import { StorageSection } from './StorageSection';

type Item = [label: string, value: ReactNode];
const when = (applies: unknown, item: Item): Item[] => (applies ? [item] : []);

function DetailsSection({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { mac, manufacturer, customer, site, parent, settings } = device;
  return (
    <Section title={t('devices.details')}>
      <Details
        items={[
          [t('devices.name'), device.name],
          [t('devices.serial'), device.serial],
          [t('devices.mac'), mac && <Code>{mac}</Code>],
          [
            t('devices.manufacturer'),
            manufacturer && (
              <>
                {manufacturer} {device.third_party && <Badge>{t('devices.third-party')}</Badge>}
              </>
            ),
          ],
          [t('devices.model'), device.model],
          [t('devices.firmware'), device.firmware],
          [t('devices.customer'), <Link to={links.customer(customer.id)}>{customer.name}</Link>],
          [
            t('devices.site'),
            <Link to={links.devices({ customerId: customer.id, siteId: site.id })}>
              {site.name}
            </Link>,
          ],
          ...when(!isServer(device.kind), [
            t('devices.parent'),
            parent && <Link to={links.device(parent.id)}>{parent.name}</Link>,
          ]),
          ...when(hasVideo(device.kind), [
            t('devices.orientation'),
            settings && t(`devices.orientation.${settings.orientation}`),
          ]),
          [t('devices.added-on'), format.date(device.created_at)],
        ]}
      />
    </Section>
  );
}

function HealthSection({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const time = (moment: string | null): ReactNode => moment && format.dateTime(moment);
  return (
    <Section title={t('devices.health')}>
      <Details
        items={[
          [t('devices.status'), <StatusBadge status={device.status} />],
          [t('devices.last-seen'), time(device.last_seen_at)],
          [
            t(device.online ? 'devices.online-since' : 'devices.offline-since'),
            time(device.online_changed_at),
          ],
          ...when(device.last_write_at, [t('devices.last-write'), time(device.last_write_at)]),
        ]}
      />
    </Section>
  );
}

function NetworkSection({ settings }: { settings: DeviceSettings }): ReactNode {
  const t = useT();
  return (
    <Section title={t('devices.network')}>
      <Details
        items={ADDRESS_FIELDS.map((field) => [
          t(`devices.${field}`),
          settings[field] ?? (field.endsWith('_address') && t('devices.automatic')),
        ])}
      />
    </Section>
  );
}

export function Overview({ device }: { device: DeviceDetail }): ReactNode {
  const { settings, storage, kind } = device;
  return (
    <>
      <SettingsDelivery device={device} />
      <DetailsSection device={device} />
      {kind === 'camera' && <CameraLicenseSection id={device.id} />}
      <UptimeSection device={device} />
      {settings && (
        <Columns minWidth={420}>
          <HealthSection device={device} />
          {isServer(kind) && <FirmwareSection id={device.id} />}
          {(storage !== null || kind === 'camera' || kind === 'nvr') && (
            <StorageSection device={device} />
          )}
        </Columns>
      )}
      {settings && <NetworkSection settings={settings} />}
    </>
  );
}
