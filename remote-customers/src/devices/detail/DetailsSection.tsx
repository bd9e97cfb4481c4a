import { hasVideo } from '@portal/shared-contracts/devices';
import type { DeviceDetail, DeviceSettings } from '@portal/shared-contracts/devices';
import { deviceLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Badge, Section, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { ADDRESS_FIELDS } from '../network';
import { Code, KnownDetails } from '../parts';

function Network({ settings }: { settings: DeviceSettings }): ReactNode {
  const t = useT();
  return (
    <>
      <h3>{t('devices.network')}</h3>
      <KnownDetails
        items={ADDRESS_FIELDS.map((field) => [
          t(`devices.${field}`),
          settings[field] ?? (field.endsWith('_address') && t('devices.automatic')),
        ])}
      />
    </>
  );
}

export function DetailsSection({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { mac, manufacturer, parent } = device;
  const settings = device.capabilities.includes('configure') ? device.settings : null;

  return (
    <Section title={t('devices.details')}>
      <KnownDetails
        items={[
          [t('devices.serial'), device.serial],
          [t('devices.mac'), mac && <Code>{mac}</Code>],
          [
            t('devices.manufacturer'),
            (manufacturer ?? device.third_party) && (
              <>
                {manufacturer ?? t('devices.maker-unknown')}{' '}
                {device.third_party && <Badge>{t('devices.third-party')}</Badge>}
              </>
            ),
          ],
          [t('devices.model'), device.model],
          [t('devices.firmware'), device.firmware],
          [
            t('devices.parent'),
            parent && <Link to={deviceLinks.device(parent.id)}>{parent.name}</Link>,
          ],
          [
            t('devices.orientation'),
            hasVideo(device.kind) && settings && t(`devices.orientation.${settings.orientation}`),
          ],
          [t('devices.added-on'), format.date(device.created_at)],
        ]}
      />
      {device.source_address && (
        <TwoLines detail={device.source_address}>{t('devices.source-address')}</TwoLines>
      )}
      {settings && <Network settings={settings} />}
    </Section>
  );
}
