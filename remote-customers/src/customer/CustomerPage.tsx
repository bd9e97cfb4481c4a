import { links } from '@portal/shared-contracts/routes';
import { Button, NotFound, onDemand, useHost, useParams } from '@portal/shared-ui/core';
import { LoadingState, Page, Section, TabLinks } from '@portal/shared-ui/page';
import { Pencil } from 'lucide-react';
import { Suspense, useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { ReportLink } from '../uptime/ReportLink';
import { AccessBadge, StageBadge } from './badges';
import { CustomerFacts } from './CustomerFacts';
import { LoadedCustomer } from './LoadedCustomer';
import type { CustomerProps } from './LoadedCustomer';
import { StageNotice } from './StageNotice';
import { CUSTOMER_TABS } from './tabs';

const AccountDialog = onDemand(() => import('./AccountDialog'));

function Customer({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const { can } = useHost();
  const [isEditing, setIsEditing] = useState(false);
  const { tab: slug } = useParams();
  const tabs = CUSTOMER_TABS.filter(({ gate }) => !gate || can(gate));
  const current = tabs.find((tab) => tab.slug === slug);
  if (!current) return <NotFound />;

  return (
    <Page
      title={customer.name}
      back={{ to: links.customers(), label: t('list.title') }}
      badge={
        <>
          <StageBadge stage={customer.stage} />
          <AccessBadge access={customer.access} />
        </>
      }
      actions={
        <>
          <ReportLink customer={customer} />
          <Button icon={<Pencil />} onClick={() => setIsEditing(true)}>
            {t('account.edit')}
          </Button>
        </>
      }
    >
      <StageNotice customer={customer} />
      <Section>
        <CustomerFacts customer={customer} />
      </Section>
      <TabLinks
        label={customer.name}
        tabs={tabs.map((tab) => ({
          to: links.customer(customer.id, tab.slug),
          label: t(tab.label),
        }))}
      />
      <Suspense fallback={<LoadingState />}>
        <current.Content customer={customer} />
      </Suspense>
      {isEditing && <AccountDialog customer={customer} onClose={() => setIsEditing(false)} />}
    </Page>
  );
}

export default function CustomerPage(): ReactNode {
  return <LoadedCustomer>{(customer) => <Customer customer={customer} />}</LoadedCustomer>;
}
