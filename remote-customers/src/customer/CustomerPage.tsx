import { customerLinks } from '@portal/shared-contracts/routes';
import { NotFound, onDemand, useHost, useParams } from '@portal/shared-ui/core';
import { DialogButton, Gated, LoadingState, Page, Section, TabLinks } from '@portal/shared-ui/page';
import { Pencil } from 'lucide-react';
import { Suspense } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { ReportLink } from '../uptime/ReportLink';
import { AccessBadge, StageBadge } from './badges';
import { CustomerFacts } from './CustomerFacts';
import { LoadedCustomer } from './LoadedCustomer';
import type { CustomerProps } from './LoadedCustomer';
import { StageNotice } from './StageNotice';
import { SubscriptionFacts } from './SubscriptionFacts';
import { CUSTOMER_TABS } from './tabs';

const AccountDialog = onDemand(() => import('./AccountDialog'));

function Customer({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const { can } = useHost();
  const { tab: slug } = useParams();
  const tabs = CUSTOMER_TABS.filter(({ gate }) => !gate || can(gate));
  const current = tabs.find((tab) => tab.slug === slug);
  if (!current) return <NotFound />;

  return (
    <Page
      title={customer.name}
      back={{ to: customerLinks.customers(), label: t('list.title') }}
      badge={
        <>
          <StageBadge stage={customer.stage} />
          <AccessBadge access={customer.access} />
        </>
      }
      actions={
        <>
          <ReportLink customer={customer} />
          <Gated gate="editCustomers">
            <DialogButton
              icon={<Pencil />}
              dialog={(close) => <AccountDialog customer={customer} onClose={close} />}
            >
              {t('account.edit')}
            </DialogButton>
          </Gated>
        </>
      }
    >
      <StageNotice customer={customer} />
      <Section>
        <CustomerFacts customer={customer} />
        {can('revenue') && <SubscriptionFacts customerId={customer.id} />}
      </Section>
      <TabLinks
        label={customer.name}
        tabs={tabs.map((tab) => ({
          to: customerLinks.customer(customer.id, tab.slug),
          label: t(tab.label),
        }))}
      />
      <Suspense fallback={<LoadingState />}>
        <current.Content customer={customer} />
      </Suspense>
    </Page>
  );
}

export default function CustomerPage(): ReactNode {
  return <LoadedCustomer>{(customer) => <Customer customer={customer} />}</LoadedCustomer>;
}
