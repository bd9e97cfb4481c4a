import type { SiteDetail } from '@portal/shared-contracts/customers';
import { customerLinks } from '@portal/shared-contracts/routes';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { onDemand, useCan, useParams } from '@portal/shared-ui/core';
import {
  Columns,
  ContactLinks,
  DialogButton,
  Gated,
  Loaded,
  Muted,
  Page,
  Section,
  TwoLines,
  useRead,
} from '@portal/shared-ui/page';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccessNote } from '../access/AccessNote';
import { ConnectSiteButton } from '../agent/ConnectSiteButton';
import { Notes } from '../customer/Notes';
import { useCustomer } from '../customer/use-customer';
import { WorkOrderLink } from '../customer/WorkOrderLink';
import { DeviceList } from '../devices/DeviceList';
import { useT } from '../locales';
import styles from './site.module.css';
import { SiteAlerts } from './SiteAlerts';
import { SiteBadge } from './SiteBadge';

const NotesDialog = onDemand(() => import('./NotesDialog'));
const SiteDialog = onDemand(() => import('./SiteDialog'));

interface SiteProps {
  site: SiteDetail;
}

function Contacts({ site }: SiteProps): ReactNode {
  const t = useT();
  const people = [
    { ...site.primary_contact, id: site.customer_id, role: t('customer.contact') },
    ...site.managers.map((manager) => ({ ...manager, role: t('site.manager') })),
  ];
  return (
    <Section title={t('contact.title')}>
      {people.map(({ id, name, role, email, phone }) => (
        <div key={id} className={styles.person}>
          <TwoLines detail={role}>{name}</TwoLines>
          <ContactLinks email={email} phone={phone} />
        </div>
      ))}
    </Section>
  );
}

function SiteNotes({ site }: SiteProps): ReactNode {
  const t = useT();
  return (
    <Section
      title={t('site.notes')}
      actions={
        <Gated gate="editCustomers">
          <DialogButton dialog={(close) => <NotesDialog site={site} onClose={close} />}>
            {t('site.notes-edit')}
          </DialogButton>
        </Gated>
      }
    >
      {site.notes ? <Notes>{site.notes}</Notes> : <Muted>{t('site.notes-hint')}</Muted>}
    </Section>
  );
}

function SiteScreen({ site }: SiteProps): ReactNode {
  const t = useT();
  const customer = useCustomer(site.customer_id);
  const hasAlerts = useCan('deviceHealth') && site.access !== 'restricted';

  return (
    <Page
      title={site.name}
      badge={<SiteBadge health={site.health} />}
      description={[site.address, `${t('site.time-zone')} ${formatTimeZone(site.timezone)}`]
        .filter(Boolean)
        .join(' · ')}
      back={{ to: customerLinks.customer(site.customer_id), label: site.customer_name }}
      actions={
        <>
          <Gated gate="editCustomers">
            <DialogButton
              icon={<Pencil />}
              disabled={!customer}
              dialog={(close) =>
                customer && <SiteDialog customer={customer} site={site} onClose={close} />
              }
            >
              {t('site.edit')}
            </DialogButton>
          </Gated>
          <WorkOrderLink siteId={site.id} />
          <ConnectSiteButton site={site} type="primary" disabled={site.access !== 'full'} />
        </>
      }
    >
      <AccessNote customerId={site.customer_id} />
      {hasAlerts && <SiteAlerts site={site} />}
      <Columns>
        <Contacts site={site} />
        <SiteNotes site={site} />
      </Columns>
      <Gated gate="devices">
        <h2>{t('customer.devices')}</h2>
        <DeviceList siteId={site.id} emptyHint={t('site.no-devices')} />
      </Gated>
    </Page>
  );
}

export default function SitePage(): ReactNode {
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/sites/{id}',
    { params: { id } },
    { live: ['customers', 'devices'] },
  );
  return (
    <Loaded read={read} isPage>
      {(site) => <SiteScreen key={site.id} site={site} />}
    </Loaded>
  );
}
