import { SITE_HEALTH_LABELS } from '@portal/shared-contracts/customers';
import { customerLinks } from '@portal/shared-contracts/routes';
import { Link, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { FirstCustomerButton, Page } from '@portal/shared-ui/page';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { SITES, useSiteColumns } from './use-site-columns';

export default function SitesPage(): ReactNode {
  const t = useT();
  const healths = useLabels(SITE_HEALTH_LABELS);
  const columns = useSiteColumns({
    title: t('customer.name'),
    summary: true,
    render: (site) => (
      <Link to={customerLinks.customer(site.customer_id)}>{site.customer_name}</Link>
    ),
  });

  return (
    <Page title={t('customer.sites')} description={t('site.description')}>
      <DataList
        operation={SITES}
        label={t('customer.sites')}
        searchLabel={t('site.search')}
        defaultSort="name"
        live={['customers', 'devices']}
        filters={[
          { kind: 'choice', name: 'health', label: t('site.health'), options: healths.options },
        ]}
        columns={columns}
        empty={{
          icon: <MapPin />,
          title: t('site.empty'),
          description: t('site.empty-all'),
          action: <FirstCustomerButton />,
        }}
      />
    </Page>
  );
}
