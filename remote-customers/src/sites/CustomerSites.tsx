import type { Site } from '@portal/shared-contracts/customers';
import { onDemand } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Stack, useWrite } from '@portal/shared-ui/page';
import { MapPin } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ConnectSiteButton } from '../agent/ConnectSiteButton';
import { AddButton } from '../customer/AddButton';
import type { CustomerProps } from '../customer/LoadedCustomer';
import { RowActions } from '../customer/RowActions';
import { useT } from '../locales';
import { SITES, useSiteColumns } from './use-site-columns';

const SiteDialog = onDemand(() => import('./SiteDialog'));

export function CustomerSites({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const columns = useSiteColumns();
  const [editing, setEditing] = useState<{ site?: Site }>();

  const actions = (site: Site): ReactNode => (
    <>
      {customer.stage === 'installing' && (
        <ConnectSiteButton
          site={site}
          type="link"
          size="small"
          disabled={customer.access !== 'full'}
        />
      )}
      <RowActions
        name={site.name}
        onEdit={() => setEditing({ site })}
        deletion={{
          label: t('site.delete'),
          consequence: t('site.delete-text', { name: site.name }),
          action: () =>
            write('DELETE /cf/v1/dealer-management/sites/{id}', { params: { id: site.id } }),
        }}
      />
    </>
  );

  return (
    <Stack>
      <AddButton label={t('site.add')} onClick={() => setEditing({})} />
      <DataList
        editGate="editCustomers"
        operation={SITES}
        label={t('customer.sites')}
        searchLabel={t('site.search-own')}
        fixedQuery={{ customerId: customer.id }}
        defaultSort="name"
        live={['customers', 'devices']}
        columns={[...columns, { title: t('ui.actions'), actions: true, render: actions }]}
        empty={{ icon: <MapPin />, title: t('site.empty'), description: t('site.empty-hint') }}
      />
      {editing && (
        <SiteDialog customer={customer} site={editing.site} onClose={() => setEditing(undefined)} />
      )}
    </Stack>
  );
}
