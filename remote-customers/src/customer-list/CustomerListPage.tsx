import { ACCESS_LABELS, STAGE_LABELS } from '@portal/shared-contracts/customers';
import type { Customer } from '@portal/shared-contracts/customers';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Badge, ContactLinks, Page, TwoLines } from '@portal/shared-ui/page';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AccessBadge, StageBadge } from './badges';

function CameraCount({
  customer: { cameras, cameras_online: online },
}: {
  customer: Customer;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  if (online === null || cameras === 0) return format.number(cameras);
  const text = t('customer.cameras-online', {
    online: format.number(online),
    total: format.number(cameras),
  });
  return online < cameras ? <Badge tone="bad">{text}</Badge> : text;
}

export function CustomerListPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const stages = useLabels(STAGE_LABELS);
  const accessLevels = useLabels(ACCESS_LABELS);

  return (
    <Page title={t('list.title')} description={t('list.description')}>
      <DataList
        operation="GET /cf/v1/dealer-management/customers"
        label={t('list.title')}
        searchLabel={t('list.search')}
        defaultSort="name"
        live={['customers', 'devices']}
        filters={[
          { kind: 'choice', name: 'stage', label: t('customer.stage'), options: stages.options },
          {
            kind: 'choice',
            name: 'access',
            label: t('customer.access'),
            options: accessLevels.options,
          },
        ]}
        columns={[
          {
            title: t('customer.name'),
            sort: 'name',
            render: ({ name, city, state }) => (
              <TwoLines detail={[city, state].filter(Boolean).join(', ')}>
                <strong>{name}</strong>
              </TwoLines>
            ),
          },
          {
            title: t('customer.contact'),
            render: ({ contact_name, email, phone }) => (
              <TwoLines detail={<ContactLinks email={email} phone={phone} />}>
                {contact_name}
              </TwoLines>
            ),
          },
          { title: t('customer.stage'), render: ({ stage }) => <StageBadge stage={stage} /> },
          { title: t('customer.access'), render: ({ access }) => <AccessBadge access={access} /> },
          {
            title: t('customer.sites'),
            sort: 'sites',
            numeric: true,
            render: ({ sites }) => format.number(sites),
          },
          {
            title: t('customer.cameras'),
            sort: 'cameras',
            numeric: true,
            render: (customer) => <CameraCount customer={customer} />,
          },
          {
            title: t('customer.added'),
            sort: 'created_at',
            numeric: true,
            render: ({ created_at }) => format.date(created_at),
          },
        ]}
        empty={{ icon: <Building2 />, title: t('list.empty'), description: t('list.empty-hint') }}
      />
    </Page>
  );
}
