import {
  ALERT_FIRST_PAGE,
  ALERT_PAGE_SIZE,
  ALERT_TYPE_LABELS,
} from '@portal/shared-contracts/alerts';
import type { Alert } from '@portal/shared-contracts/alerts';
import type { Customer, Site } from '@portal/shared-contracts/customers';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import type { ColumnOf, FilterOf } from '@portal/shared-ui/list';
import { Badge, ContactLinks, Page, TwoLines } from '@portal/shared-ui/page';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const ALERTS = 'GET /cf/v1/dealer-management/alerts';

function useFilters(): FilterOf<typeof ALERTS>[] {
  const t = useT();
  const types = useLabels(ALERT_TYPE_LABELS);
  return [
    { kind: 'choice', name: 'type', label: t('alert.type'), options: types.options },
    {
      kind: 'record',
      name: 'customerId',
      label: t('alert.customer'),
      resets: ['siteId'],
      source: () => ({
        operation: 'GET /cf/v1/dealer-management/customers',
        labelOf: ({ name }: Customer) => name,
      }),
    },
    {
      kind: 'record',
      name: 'siteId',
      label: t('alert.site'),
      source: ({ customerId }) => ({
        operation: 'GET /cf/v1/dealer-management/sites',
        query: { customerId },
        labelOf: (site: Site) => (customerId ? site.name : `${site.name} · ${site.customer_name}`),
      }),
    },
    {
      kind: 'choice',
      name: 'state',
      label: t('alert.state'),
      options: [
        { value: 'open', label: t('alert.open') },
        { value: 'resolved', label: t('alert.resolved') },
      ],
    },
    { kind: 'time', label: t('alert.time') },
  ];
}

function useColumns(): ColumnOf<typeof ALERTS>[] {
  const t = useT();
  const format = useFormat();
  const types = useLabels(ALERT_TYPE_LABELS);
  const state = ({ resolved_at }: Alert) =>
    resolved_at ? (
      <Badge>{t('alert.resolved')}</Badge>
    ) : (
      <Badge tone="bad">{t('alert.open')}</Badge>
    );

  return [
    {
      title: t('alert.name'),
      sort: 'type',
      render: (alert) => (
        <TwoLines detail={state(alert)}>
          <strong>{types.of(alert.type)}</strong>
        </TwoLines>
      ),
    },
    { title: t('alert.customer'), render: ({ customer }) => customer.name },
    { title: t('alert.site'), render: ({ site }) => site.name },
    {
      title: t('alert.time'),
      sort: 'opened_at',
      noWrap: true,
      render: ({ opened_at, site }) => (
        <TwoLines detail={t('alert.site-time', { time: format.timeIn(opened_at, site.timezone) })}>
          {format.dateTime(opened_at)}
        </TwoLines>
      ),
    },
    {
      title: t('alert.device'),
      render: ({ device }) => (
        <TwoLines detail={[device.model, device.serial].filter(Boolean).join(' · ')}>
          {device.name}
        </TwoLines>
      ),
    },
    {
      title: t('alert.contacts'),
      render: ({ customer }) => (
        <TwoLines detail={<ContactLinks email={customer.email} phone={customer.phone} />}>
          {customer.contact_name}
        </TwoLines>
      ),
    },
  ];
}

export function AlertListPage(): ReactNode {
  const t = useT();
  return (
    <Page title={t('list.title')} description={t('list.description')}>
      <DataList
        operation={ALERTS}
        label={t('list.title')}
        searchLabel={t('list.search')}
        defaultSort="-opened_at"
        pageSize={ALERT_PAGE_SIZE}
        firstPage={ALERT_FIRST_PAGE}
        filters={useFilters()}
        columns={useColumns()}
        empty={{ icon: <ShieldCheck />, title: t('list.empty'), description: t('list.empty-hint') }}
      />
    </Page>
  );
}
