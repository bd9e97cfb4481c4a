import type { AlertDetail } from '@portal/shared-contracts/alerts';
import { customerLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Badge, ContactLinks, Details, Section, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { DeviceName, Duration, SeverityBadge, SiteName } from '../parts/alert-values';
import { OpenedAt } from '../parts/OpenedAt';
import styles from './detail.module.css';

export function Summary({ alert }: { alert: AlertDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { customer, device, acknowledged_at, snoozed_until } = alert;
  return (
    <Section title={t('detail.summary')}>
      <Details
        items={[
          [t('alert.severity'), <SeverityBadge severity={alert.severity} />],
          [
            t('alert.customer'),
            <Link to={customerLinks.customer(customer.id)}>{customer.name}</Link>,
          ],
          [
            t('alert.site'),
            <TwoLines detail={alert.site.address}>
              <SiteName site={alert.site} />
            </TwoLines>,
          ],
          [
            t('alert.device'),
            <TwoLines detail={[device.model, device.serial].filter(Boolean).join(' · ')}>
              <DeviceName device={device} />
            </TwoLines>,
          ],
          [t('alert.time'), <OpenedAt alert={alert} />],
          [t('alert.duration'), <Duration alert={alert} />],
          [t('alert.affected'), format.number(alert.affected_devices)],
          [t('alert.flaps'), format.number(alert.flap_count)],
          [t('alert.assignee'), alert.assignee?.name],
          [t('alert.acknowledged'), acknowledged_at && format.dateTime(acknowledged_at)],
          [
            t('alert.snoozed-until'),
            !alert.resolved_at && snoozed_until && format.dateTime(snoozed_until),
          ],
        ]}
      />
    </Section>
  );
}

export function Contacts({
  alert: { customer, site_managers },
}: {
  alert: AlertDetail;
}): ReactNode {
  const t = useT();
  const people = [
    { ...customer, name: customer.contact_name, role: t('detail.primary-contact') },
    ...site_managers.map((manager) => ({ ...manager, role: t('detail.site-manager') })),
  ];
  return (
    <Section title={t('alert.contacts')}>
      <ul className={`${styles.rows} ${styles.people}`}>
        {people.map(({ id, name, role, email, phone }) => (
          <li key={id}>
            <TwoLines detail={role}>{name}</TwoLines>
            <ContactLinks email={email} phone={phone} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function NestedDevices({ devices }: { devices: AlertDetail['nested'] }): ReactNode {
  const t = useT();
  return (
    <Section title={t('detail.nested')} description={t('detail.nested-hint')}>
      <ul className={styles.rows}>
        {devices.map((device) => (
          <li key={device.id}>
            <TwoLines detail={device.serial}>
              <DeviceName device={device} />
            </TwoLines>
            {device.removed ? (
              <Badge>{t('detail.removed')}</Badge>
            ) : (
              <Badge tone={device.online ? 'good' : 'bad'}>
                {t(device.online ? 'detail.online' : 'detail.offline')}
              </Badge>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
