import { ACCESS_LABELS, STAGE_LABELS } from '@portal/shared-contracts/customers';
import type { Customer } from '@portal/shared-contracts/customers';
import { customerLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { Link, LinkButton, useCan, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import type { ColumnOf, FilterOf } from '@portal/shared-ui/list';
import { ContactLinks, FirstCustomerButton, Gated, Page, TwoLines } from '@portal/shared-ui/page';
import { Building2, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccessBadge, StageBadge } from '../customer/badges';
import { OnlineCount, OpenAlerts } from '../customer/figures';
import { useT } from '../locales';
import { BulkActions } from './BulkActions';
import { InviteButton } from './InviteButton';

const CUSTOMERS = 'GET /cf/v1/dealer-management/customers';

function Stage({ customer }: { customer: Customer }): ReactNode {
  const t = useT();
  const next =
    customer.stage === 'installing' ? (
      <LinkButton
        type="link"
        size="small"
        to={customerLinks.installation(customer.id, customer.install_step)}
      >
        {t('install.resume')}
      </LinkButton>
    ) : (
      customer.invitation_stalled && t('invitation.link-expired')
    );
  return (
    <TwoLines detail={next}>
      <StageBadge stage={customer.stage} />
    </TwoLines>
  );
}

function useFilters(): FilterOf<typeof CUSTOMERS>[] {
  const t = useT();
  const stages = useLabels(STAGE_LABELS);
  const accessLevels = useLabels(ACCESS_LABELS);
  return [
    { kind: 'choice', name: 'stage', label: t('customer.stage'), options: stages.options },
    { kind: 'choice', name: 'access', label: t('customer.access'), options: accessLevels.options },
    {
      kind: 'choice',
      name: 'waiting',
      label: t('list.waiting'),
      options: [
        { value: 'invitation', label: t('list.ready-to-invite') },
        { value: 'reminder', label: t('list.due-a-reminder') },
        { value: 'access_ending', label: t('list.access-ending') },
        { value: 'stalled_invitation', label: t('list.stalled-invitation') },
        { value: 'access_request', label: t('customer.request-pending') },
      ],
    },
  ];
}

function useColumns(): ColumnOf<typeof CUSTOMERS>[] {
  const t = useT();
  const format = useFormat();
  const openAlerts: ColumnOf<typeof CUSTOMERS> = {
    title: t('customer.open-alerts'),
    summary: (customer) => !!customer.open_alerts && <OpenAlerts customer={customer} />,
    sort: 'open_alerts',
    numeric: true,
    render: (customer) => <OpenAlerts customer={customer} />,
  };

  return [
    {
      title: t('customer.name'),
      truncate: true,
      width: 170,
      sort: 'name',
      render: ({ id, name, account_number, city, state }) => (
        <TwoLines
          detail={[account_number, [city, state].filter(Boolean).join(', ')]
            .filter(Boolean)
            .join(' · ')}
        >
          <Link to={customerLinks.customer(id)}>
            <strong>{name}</strong>
          </Link>
        </TwoLines>
      ),
    },
    {
      title: t('customer.contact'),
      truncate: true,
      width: 110,
      render: ({ contact_name, email, phone }) => (
        <TwoLines detail={<ContactLinks email={phone ? null : email} phone={phone} />}>
          {contact_name}
        </TwoLines>
      ),
    },
    { title: t('customer.stage'), main: true, render: (customer) => <Stage customer={customer} /> },
    {
      title: t('customer.access'),
      summary: ({ access }) => access === 'restricted' && <AccessBadge access={access} />,
      render: ({ access, full_access }) => (
        <TwoLines detail={full_access.requested_at && t('customer.request-pending')}>
          <AccessBadge access={access} />
        </TwoLines>
      ),
    },
    {
      title: t('customer.sites'),
      sort: 'sites',
      numeric: true,
      render: ({ sites }) => format.number(sites),
    },
    {
      title: t('customer.cameras'),
      summary: true,
      sort: 'cameras',
      numeric: true,
      render: ({ cameras, cameras_online }) => (
        <OnlineCount total={cameras} online={cameras_online} />
      ),
    },
    ...(useCan('deviceHealth') ? [openAlerts] : []),
    {
      title: t('customer.technicians'),
      truncate: true,
      width: 90,
      render: ({ technicians }) => technicians.map(({ name }) => name).join(', '),
    },
  ];
}

export function CustomerListPage(): ReactNode {
  const t = useT();
  const isAdmin = useCan('admin');

  return (
    <Page
      title={t('list.title')}
      description={t('list.description')}
      actions={
        <>
          <LinkButton to={customerLinks.sites()}>{t('customer.sites')}</LinkButton>
          <Gated gate="devices">
            <LinkButton to={deviceLinks.devices()}>{t('customer.devices')}</LinkButton>
          </Gated>
          <Gated gate="editCustomers">
            <InviteButton />
          </Gated>
          {isAdmin && (
            <LinkButton icon={<Upload />} to={customerLinks.importCustomers()}>
              {t('devices.import')}
            </LinkButton>
          )}
          <Gated gate="addCustomers">
            <LinkButton type="primary" icon={<Plus />} to={customerLinks.newCustomer()}>
              {t('install.new')}
            </LinkButton>
          </Gated>
        </>
      }
    >
      <DataList
        editGate="editCustomers"
        operation={CUSTOMERS}
        label={t('list.title')}
        searchLabel={t('list.search')}
        defaultSort="name"
        live={['customers', 'devices', 'alerts']}
        filters={useFilters()}
        columns={useColumns()}
        bulkActions={(selected) => <BulkActions selected={selected} />}
        empty={{
          icon: <Building2 />,
          title: t('list.empty'),
          description: t('list.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />
    </Page>
  );
}
