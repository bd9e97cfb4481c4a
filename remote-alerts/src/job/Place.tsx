import { customerLinks } from '@portal/shared-contracts/routes';
import { phoneHref } from '@portal/shared-contracts/rules';
import type { WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { Button, Link } from '@portal/shared-ui/core';
import { ContactLinks, Details, Section, TwoLines } from '@portal/shared-ui/page';
import { Navigation, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../work-orders/locales';
import styles from './job.module.css';

/** A phone opens it in its maps app. */
const directionsTo = (address: string): string =>
  `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination: address })}`;

export function GettingThere({ order: { site, contacts } }: { order: WorkOrderDetail }): ReactNode {
  const t = useT();
  const { name, phone } = contacts.find((contact) => contact.phone) ?? {};
  if (!site.address && !phone) return null;
  return (
    <div className={styles.steps}>
      {site.address && (
        <Button
          icon={<Navigation />}
          href={directionsTo(site.address)}
          target="_blank"
          rel="noreferrer"
        >
          {t('job.directions')}
        </Button>
      )}
      {name && phone && (
        <Button icon={<Phone />} href={phoneHref(phone)} aria-label={t('job.call-name', { name })}>
          {t('job.call')}
        </Button>
      )}
    </div>
  );
}

export function Place({ order }: { order: WorkOrderDetail }): ReactNode {
  const t = useT();
  const { site, contacts, access_notes: notes } = order;
  const where = (
    <TwoLines detail={site.address}>
      <Link to={customerLinks.sitePage(site.id)}>{site.name}</Link>
    </TwoLines>
  );
  const people = contacts.map(({ name, phone, email }) => (
    <TwoLines key={email} detail={<ContactLinks phone={phone} email={phone ? null : email} />}>
      {name}
    </TwoLines>
  ));

  return (
    <Section title={t('work.where')}>
      <Details
        items={[
          [t('work.site'), where],
          [t('job.contacts'), people],
        ]}
      />
      {notes && (
        <p className={styles.notes}>
          <strong>{t('job.access-notes')}</strong> {notes}
        </p>
      )}
      <GettingThere order={order} />
    </Section>
  );
}
